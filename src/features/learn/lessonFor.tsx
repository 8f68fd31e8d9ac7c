// Chooses a puzzle's lesson, and gives every lesson the same ending.
import type { Answer } from '../../core/answer';
import { LONGEST_BY_HAND, type Way } from '../../core/method';
import { type Move, sameMove } from '../../core/puzzle';
import { capitalised, sentences } from '../../i18n/phrases';
import { describeAnswer } from '../../i18n/verdict';
import type { FamilyLessons } from '../../ui/lesson/familyLessons';
import { RuleLines } from '../../ui/lesson/RuleLines';
import type { Ending, Steps } from '../../ui/lesson/step';
import type { Tutor } from '../../ui/lesson/tutor';
import { LESSON_WORDS } from '../../ui/lesson/words';
import { crossStones, workBackwards } from './backwards';

/** All that a lesson is made from. What comes from the solver is missing until it replies. */
export interface Material {
  readonly lessons: FamilyLessons;
  readonly ways: readonly Way[];
  readonly answer?: Answer | null;
  /** A shortest solution. */
  readonly best?: readonly Move[];
}

export function canBePlayed(answer: Material['answer']): boolean {
  return answer?.kind === 'solvable' && answer.optimal <= LONGEST_BY_HAND;
}

/** A method's lesson needs nothing from the solver, and so opens at once. */
export function isReady({ ways, answer, best }: Material): boolean {
  return ways.length > 0 || best !== undefined || (Boolean(answer) && !canBePlayed(answer));
}

function* mainPart(tutor: Tutor, { lessons, ways, answer, best }: Material): Steps<Ending> {
  const { narrator, language } = tutor;
  const words = LESSON_WORDS[language];
  if (ways.length > 0) {
    tutor.title = capitalised(narrator.methodNames?.[ways[0].method] ?? '');
    return yield* lessons.teach(tutor, ways);
  }
  const verdict = answer ? describeAnswer(answer, narrator, language) : '';
  if (answer?.kind === 'impossible') {
    tutor.title = words.whyNot;
    const why = lessons.explain(tutor);
    if (why) {
      const [right = words.tellMe, wrong, fault] = why.answers ?? [];
      const options = tutor.shuffled([{ label: right }, ...(wrong ? [{ label: wrong, fault }] : [])]);
      yield* tutor.ask(sentences(language, words.tryIt, why.question), options, { figure: why.figure, isFree: true });
    }
    return { summary: why?.reason ?? verdict };
  }
  tutor.title = words.backwards;
  const tip = lessons.backwardsTip(language);
  if (best?.length) yield* workBackwards(tutor, lessons, best, tip);
  else tutor.note = best ? words.solvedAlready : verdict;
  return { summary: [tip, ...words.backwardsSummary], practice: lessons.practice.backwards };
}

/** First a way that wins; then, for a player who wants it, the shortest. */
export function* lessonFor(tutor: Tutor, material: Material): Steps {
  const { language } = tutor;
  const words = LESSON_WORDS[language];
  const { summary, shortCut, ...ending } = yield* mainPart(tutor, material);
  const { title, moves } = tutor;
  const { best = moves, lessons, ways } = material;
  const practice = ending.practice ?? lessons.practice[ways[0]?.method] ?? Object.values(lessons.practice)[0];
  const closing = (more?: string) =>
    ({
      kind: 'closing',
      ...(typeof summary === 'string' ? tutor.card(summary) : tutor.card('', <RuleLines lines={summary} />)),
      practice,
      more,
    }) as const;

  if (best.length < moves.length) {
    yield closing(words.save(moves.length - best.length));
    const shared = best.findIndex((move, step) => !sameMove(move, moves[step]));
    tutor.title = words.shortCut;
    tutor.note = sentences(language, shortCut, shared > 0 && words.sameUpTo(shared));
    yield* crossStones(tutor, lessons, best, shared, best.length);
    tutor.title = title;
    tutor.note = words.shortest(best.length);
  }
  yield closing();
}
