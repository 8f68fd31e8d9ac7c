import type { Language } from '../../../core/language';
import { sum } from '../../../core/numbers';
import type { Position } from '../../../core/puzzle';
import { listed, sentences } from '../../../i18n/phrases';
import type { Explanation } from '../../../ui/lesson/familyLessons';
import { reachable } from '../../../ui/lesson/reachable';
import { factorOfAmounts } from '../methods/amounts';
import { formatAmount } from '../rules/amount';
import { commonFactor, type PourSetup, wantedAmounts } from '../rules/setup';
import { nameOf, type PourTutor } from './telling';
import { POUR_LESSON_WORDS } from './words';

const MOST_LISTED = 10;

/** Takes the goal's amounts one by one, and names the first that never turns up together with those before it. */
function missingAmount(tutor: PourTutor, reached: readonly Position[]): string | undefined {
  const { language } = tutor;
  const { goal } = tutor.puzzle.setup;
  const words = POUR_LESSON_WORDS[language];
  const met: string[] = [];
  let positions = goal.kind === 'sum' ? reached.map((position) => [sum(position)]) : reached;
  for (const [vessel, amount] of (goal.kind === 'sum' ? [goal.total] : goal.amounts).entries()) {
    if (amount === null) continue;
    const holder = goal.kind === 'each' ? nameOf(tutor, vessel) : words.holders[vessel > 0 ? 'another' : goal.kind];
    const placeIn = (position: Position): number => (goal.kind === 'each' ? vessel : position.indexOf(amount));
    const seen = [...new Set(positions.flatMap((position) => (goal.kind === 'each' ? position[vessel] : position)))];
    if (!seen.includes(amount)) {
      const never = words.neverHolds(listed(language, met), holder, formatAmount(amount));
      const others = seen.sort((one, other) => one - other).map(formatAmount);
      return sentences(language, never, seen.length <= MOST_LISTED && words.onlyAmounts(listed(language, others)));
    }
    met.push(words.holding(holder, formatAmount(amount)));
    positions = positions.filter((position) => position[placeIn(position)] === amount);
    // Where any vessel will do, the one that holds this amount cannot hold another too.
    if (goal.kind === 'any') positions = positions.map((position) => position.toSpliced(placeIn(position), 1));
  }
}

/** Why no amount turns up but the multiples of this factor. */
export function whyMultiples(setup: PourSetup, factor: number, language: Language): string {
  const words = POUR_LESSON_WORDS[language];
  const step = formatAmount(factor);
  const hasOddShare = setup.vessels.some(({ capacity, drinker }) => drinker && capacity % factor !== 0);
  return factor === commonFactor(setup) ? words.factor(step, hasOddShare) : words.neverFull(step);
}

export function explain(tutor: PourTutor): Explanation | null {
  const { puzzle, narrator, language } = tutor;
  const words = POUR_LESSON_WORDS[language];
  const { setup, obstacle } = puzzle;
  if (obstacle?.[0] === 'noneEmptyOrFull') {
    const reason = sentences(language, words.pourStops, narrator.obstacle);
    return { question: words.watchPours, answers: words.emptyOrFull, reason };
  }
  if (obstacle && obstacle[0] !== 'commonFactor') return null;
  const positions = obstacle ? null : reachable(puzzle);
  const factor = factorOfAmounts(setup, positions?.flat());
  const stray = wantedAmounts(setup.goal).find((amount) => amount % factor !== 0);
  if (stray !== undefined) {
    const step = formatAmount(factor);
    const reason = sentences(language, whyMultiples(setup, factor, language), words.notAMultiple(formatAmount(stray)));
    return { question: words.watchAmounts, answers: words.multiples(step), reason };
  }
  const reason = positions && missingAmount(tutor, positions);
  return reason ? { question: words.watchGoal, reason } : null;
}
