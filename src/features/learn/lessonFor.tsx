// Chooses a puzzle's lesson, and gives every lesson the same ending.
import type { Answer } from '../../core/answer';
import { LONGEST_BY_HAND, type Way } from '../../core/method';
import { type Move, sameMove } from '../../core/puzzle';
import { capitalised, sentences } from '../../i18n/phrases';
import { describeAnswer } from '../../i18n/verdict';
import type { FamilyLessons } from '../../ui/lesson/familyLessons';
import { RuleLines } from '../../ui/lesson/RuleLines';
import type { Closing, Ending, Steps } from '../../ui/lesson/step';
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
    return { summary: why?.reason ?? verdict, onward: { to: 'learn', ids: [lessons.firstLesson] } };
  }
  tutor.title = words.backwards;
  const tip = lessons.backwardsTip(language);
  if (best?.length) yield* workBackwards(tutor, best, tip);
  else tutor.note = best ? words.solvedAlready : verdict;
  return { summary: [tip, ...words.backwardsSummary], onward: { to: 'play', ids: lessons.practice.backwards } };
}

function closing(tutor: Tutor, { lessons, ways }: Material, ending: Ending, more?: Closing['more']): Closing {
  const { summary, figure, onward = { to: 'play', ids: lessons.practice[ways[0].method] } } = ending;
  const lines = typeof summary !== 'string' && <RuleLines lines={summary} />;
  const card = tutor.card(
    typeof summary === 'string' ? summary : '',
    (figure || lines) && (
      <>
        {figure}
        {lines}
      </>
    ),
  );
  return { kind: 'closing', ...card, onward, more };
}

/** The shortest way as stepping stones, from where it leaves the player's game. */
function* takeShortCut(tutor: Tutor, best: readonly Move[], { shortCut }: Ending): Steps {
  const { title, moves, language } = tutor;
  const words = LESSON_WORDS[language];
  const shared = best.findIndex((move, step) => !sameMove(move, moves[step]));
  tutor.title = words.shortCut;
  tutor.note = sentences(language, shortCut, shared > 0 && words.sameUpTo(shared));
  yield* crossStones(tutor, best, shared, best.length);
  tutor.title = title;
  tutor.note = words.shortest(best.length);
}

/** First a way that wins; then, for a player who wants it, the shortest. */
export function* lessonFor(tutor: Tutor, material: Material): Steps {
  let ending = yield* mainPart(tutor, material);
  const { best = tutor.moves } = material;
  if (ending.sequel) {
    yield closing(tutor, material, ending, { label: ending.sequel.label, standsAlone: true });
    ending = yield* ending.sequel.teach();
  } else if (best.length < tutor.moves.length) {
    const label = LESSON_WORDS[tutor.language].save(tutor.moves.length - best.length);
    yield closing(tutor, material, ending, { label, standsAlone: false });
    yield* takeShortCut(tutor, best, ending);
  }
  yield closing(tutor, material, ending);
}
