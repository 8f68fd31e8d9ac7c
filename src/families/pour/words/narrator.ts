import type { Language } from '../../../core/language';
import { formatSpot } from '../../../core/moves';
import type { Narrator } from '../../../core/narrator';
import { sum } from '../../../core/numbers';
import type { Position, Spot } from '../../../core/puzzle';
import { tell } from '../../../i18n/dictionary';
import { listed, sentences } from '../../../i18n/phrases';
import { tableStep } from '../methods/tableStep';
import { formatAmount } from '../rules/amount';
import type { PourPuzzle } from '../rules/puzzle';
import { isTub, type PourSetup, wantedAmounts } from '../rules/setup';
import { POUR_WORDS } from './words';

const LONGEST_IN_TITLE = 24;
/** A table tells equal vessels apart by a letter, since a digit would be taken for an amount. */
const TWIN_LETTERS = ['', ...'abcdefgh'];

/** Counts from 1 among equal vessels, or among the drinkers. It is 0 for a vessel that has no twin. */
function placeAmongTwins({ vessels }: PourSetup, vessel: number): number {
  const { capacity, drinker } = vessels[vessel];
  const twins = [...vessels.keys()].filter(
    (other) => vessels[other].drinker === drinker && (drinker || vessels[other].capacity === capacity),
  );
  return twins.length > 1 ? twins.indexOf(vessel) + 1 : 0;
}

/** Such as "the second 10". */
export function spotName(setup: PourSetup, spot: Spot, language: Language): string {
  const words = POUR_WORDS[language];
  if (typeof spot !== 'number') return words[spot];
  const { capacity, drinker } = setup.vessels[spot];
  const nth = placeAmongTwins(setup, spot);
  return drinker ? words.drinker(nth) : words.vessel(formatAmount(capacity), nth, isTub(setup, spot));
}

export function pourNarrator(puzzle: PourPuzzle, language: Language): Narrator {
  const words = POUR_WORDS[language];
  const { setup } = puzzle;
  const { vessels, goal } = setup;
  const amounts = (values: readonly number[]): string => listed(language, values.map(formatAmount));
  const isDrinker = (spot: Spot): boolean => typeof spot === 'number' && vessels[spot].drinker;

  const name = (spot: Spot): string => spotName(setup, spot, language);

  function contents(position: Position, vessel: number): string {
    const amount = formatAmount(position[vessel]);
    return isDrinker(vessel)
      ? words.hasDrunk(name(vessel), amount, formatAmount(vessels[vessel].capacity))
      : words.holds(name(vessel), amount);
  }

  function goalSentence(): string {
    if (goal.kind === 'sum') return words.goalSum(formatAmount(goal.total));
    const wanted = wantedAmounts(goal);
    const shares = wanted.filter((amount) => amount > 0);
    const isEvenSplit = shares.length > 1 && new Set(shares).size === 1 && sum(shares) === sum(setup.start);
    // "Divide" says all only if there is no choice of where the shares stand.
    const hasDrinkers = vessels.some((vessel) => vessel.drinker);
    const holders = vessels.filter(({ capacity, drinker }) => capacity >= shares[0] && drinker === hasDrinkers);
    const isEnoughSaid = shares.length === (goal.kind === 'each' ? holders : wanted).length;
    if (isEvenSplit && isEnoughSaid) {
      return words.goalEqual(formatAmount(sum(shares)), shares.length, formatAmount(shares[0]));
    }
    if (goal.kind === 'any') return (wanted.length === 1 ? words.goalOne : words.goalSeveral)(amounts(wanted));
    if (wanted.length === 0) return words.goalFree;
    if (wanted.length === vessels.length && wanted.length > 2 && !isEvenSplit) return words.goalRow(amounts(wanted));
    const named = goal.amounts.flatMap((amount, vessel) =>
      amount === null || (isEvenSplit && amount === 0)
        ? []
        : (isDrinker(vessel) ? words.shareDrunk : words.share)(formatAmount(amount), name(vessel)),
    );
    return words.goalEach(listed(language, named));
  }

  const capacities = amounts(vessels.flatMap(({ capacity, drinker }) => (drinker ? [] : capacity)));
  return {
    title:
      !capacities || capacities.length > LONGEST_IN_TITLE ? words.titleMany(vessels.length) : words.title(capacities),
    goal: goalSentence(),
    goalInFull: goalSentence(),
    rules: sentences(
      language,
      words.rule,
      setup.tap && words.ruleTap,
      setup.drain && words.ruleDrain,
      vessels.some((vessel) => vessel.drinker) && words.ruleDrinkers,
    ),
    howToMove: sentences(language, words.howToMove, setup.tap && words.howToFill, setup.drain && words.howToEmpty),
    obstacle: puzzle.obstacle && tell(words.obstacles, puzzle.obstacle),
    columns: vessels.map(({ capacity, drinker }, vessel) => {
      const letter = TWIN_LETTERS[placeAmongTwins(setup, vessel)];
      return drinker ? words.drinkerColumn(letter.toUpperCase()) : formatAmount(capacity) + letter;
    }),
    cells: (position) => position.map(formatAmount),

    spot(position, spot) {
      if (typeof spot !== 'number') return words[spot];
      const wanted = goal.kind === 'each' ? goal.amounts[spot] : null;
      const standing = puzzle.goalsMet(position)[spot]
        ? words.met
        : wanted !== null && words.wants(formatAmount(wanted));
      return sentences(language, contents(position, spot), standing);
    },

    spotKey: (spot) => (typeof spot === 'number' ? formatSpot(spot) : words[spot]),

    board: (position) => sentences(language, ...position.map((_, vessel) => contents(position, vessel))),

    selected: (_, spot) => (spot === 'tap' ? words.tapSelected : words.selected(name(spot))),

    refusal(position, { from, to }) {
      const reason = to === null ? puzzle.sourceRefusal(position, from) : puzzle.refusal(position, { from, to });
      const key = reason === 'empty' && setup.tap ? 'emptyAtTap' : (reason ?? (from === 'tap' ? 'allFull' : 'nowhere'));
      const refusal = words.refusals[key];
      return typeof refusal === 'string' ? refusal : refusal(name(from), name(to ?? from));
    },

    proposal(_, { from, to }) {
      if (from === 'tap') return words.fill(name(to));
      if (to === 'drain') return words.empty(name(from));
      return (isDrinker(to) ? words.serve : words.pour)(name(from), name(to));
    },

    report(before, move) {
      const { from, to } = move;
      if (typeof from !== 'number') return words.filled(name(to));
      if (typeof to !== 'number') return words.emptied(name(from));
      const amount = formatAmount(puzzle.amountMoved(before, move));
      const after = puzzle.apply(before, move).map(formatAmount);
      return isDrinker(to)
        ? words.served(amount, name(from), name(to), after[to])
        : words.poured(amount, name(from), name(to), after[from], after[to]);
    },

    methodNames: words.methods,
    sketch: tableStep(puzzle) ? words.billiardTable : null,
  };
}
