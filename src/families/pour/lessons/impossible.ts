import type { FirstSeen } from '../../../core/method';
import { sentences } from '../../../i18n/phrases';
import type { Ending, Steps } from '../../../ui/lesson/step';
import { factorOfAmounts } from '../methods/amounts';
import { formatAmount } from '../rules/amount';
import { commonFactor, wantedAmounts } from '../rules/setup';
import { PRACTICE } from './practice';
import type { PourTutor } from './telling';
import { POUR_LESSON_WORDS } from './words';

/** Where something stays true whatever is poured, the player is left to notice it before it is named. */
function* reasonFor(tutor: PourTutor, verdict: string, firstSeen: FirstSeen | undefined): Steps<string> {
  const { puzzle, narrator, language } = tutor;
  const words = POUR_LESSON_WORDS[language];
  const { setup, obstacle } = puzzle;
  const notice = (text: string, [right, wrong, fault]: readonly string[]): Steps<number> =>
    tutor.ask(text, tutor.shuffled([{ label: right }, { label: wrong, fault }]), { isFree: true });

  if (obstacle?.[0] === 'noneEmptyOrFull') {
    yield* notice(words.watchPours, words.emptyOrFull);
    return sentences(language, words.pourStops, narrator.obstacle);
  }
  const factor = obstacle ? commonFactor(setup) : factorOfAmounts(setup, firstSeen);
  const wanted = wantedAmounts(setup.goal);
  const stray = wanted.find((amount) => amount % factor !== 0);
  if (stray !== undefined) {
    const step = formatAmount(factor);
    yield* notice(words.watchAmounts, words.multiples(step));
    const why = factor === commonFactor(setup) ? words.factor(step) : words.neverFull(step);
    return sentences(language, why, words.notAMultiple(formatAmount(stray)));
  }
  if (obstacle || !firstSeen?.complete || setup.goal.kind === 'sum') return verdict;
  const unseen = wanted.find((amount) => !firstSeen.fewest.has(amount));
  return sentences(
    language,
    verdict,
    unseen === undefined ? words.neverTogether : words.neverSeen(formatAmount(unseen)),
  );
}

export function* explain(tutor: PourTutor, verdict: string, firstSeen: FirstSeen | undefined): Steps<Ending> {
  const summary = yield* reasonFor(tutor, verdict, firstSeen);
  return { summary, practice: tutor.puzzle.setup.tap ? PRACTICE.cycleAtTap : PRACTICE.cycle };
}
