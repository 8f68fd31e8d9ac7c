import type { Dictionary } from './language';

/** How to teach a class with a family's ready set. It is printed on one page. */
export interface LessonPlan {
  readonly ages: readonly [youngest: number, oldest: number];
  /** How long each part of the lesson takes. */
  readonly minutes: readonly number[];
  readonly words: Dictionary<LessonPlanWords>;
}

export interface LessonPlanWords {
  /** The set's note for pupils. */
  readonly note: string;
  readonly aim: string;
  /** One for each of the plan's `minutes`. */
  readonly parts: readonly (readonly [title: string, activity: string, questions: string])[];
  readonly extension: string;
  /** The answers, and what pupils are likely to do. */
  readonly expect: readonly string[];
}
