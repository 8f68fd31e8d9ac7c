import { use } from 'react';
import type { Family } from '../../core/family';
import type { LessonPlan } from '../../core/lessonPlan';
import { sum } from '../../core/numbers';
import { FAMILY_WORDS } from '../../families';
import { FAMILY_UI } from '../../families/ui';
import { usePreferences, useWords } from '../../ui/preferences';
import type { PuzzleSet } from './model/set';
import { SET_WORDS } from './words';

export interface ReadyLesson {
  readonly set: PuzzleSet;
  readonly plan: LessonPlan | undefined;
  /** Whom it suits and how long it takes, in a few words. */
  readonly facts: string | undefined;
}

/** A family's first lesson, in the page's language. Help and the best are off, so the class finds things out. */
export function useReadyLesson(family: Family): ReadyLesson {
  const words = useWords(SET_WORDS);
  const { language } = usePreferences();
  const { readySet: items = [], lessonPlan } = FAMILY_UI[family.name];
  const plan = lessonPlan && use(lessonPlan());
  const title = words.firstLesson(FAMILY_WORDS[family.name].title[language]);
  return {
    set: { title, note: plan?.words[language].note ?? '', allowsHelp: false, showsBest: false, items },
    plan,
    facts: plan && words.lessonFacts(...plan.ages, sum(plan.minutes)),
  };
}
