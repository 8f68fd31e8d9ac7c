import { follow, type Method, type Rule } from '../../../core/method';
import type { Spot } from '../../../core/puzzle';
import type { PourPuzzle } from '../rules/puzzle';
import { wantedAmounts } from '../rules/setup';

/** Oil goes round: from the store into the first measure, on into the second, and back. */
export interface Cycle extends Rule {
  readonly spots: readonly [store: Spot, first: number, second: number];
}

const [FILL, RETURN, POUR_ON] = [0, 1, 2];

function cycleOn(puzzle: PourPuzzle, store: Spot, first: number, second: number): Cycle {
  const full = puzzle.setup.vessels[second].capacity;
  const moves = [
    { from: store, to: first },
    { from: second, to: store === 'tap' ? 'drain' : store },
    { from: first, to: second },
  ] as const;
  return {
    spots: [store, first, second],
    next(position) {
      const line = position[first] === 0 ? FILL : position[second] === full ? RETURN : POUR_ON;
      const move = moves[line];
      return puzzle.spots.includes(move.to) && puzzle.refusal(position, move) === null ? { line, move } : null;
    },
  };
}

/** Every cycle among the vessels. The store is the tap, or the first of the largest of the three. */
export function cyclesOf(puzzle: PourPuzzle): Cycle[] {
  const { vessels, tap } = puzzle.setup;
  const largestFirst = [...vessels.keys()]
    .filter((vessel) => !vessels[vessel].drinker)
    .sort((one, other) => vessels[other].capacity - vessels[one].capacity);
  const stores: Spot[] = tap ? ['tap', ...largestFirst] : largestFirst;
  return stores.flatMap((store, rank) => {
    const measures = largestFirst.slice(tap ? rank : rank + 1);
    return measures.flatMap((first) =>
      measures.flatMap((second) => (second === first ? [] : cycleOn(puzzle, store, first, second))),
    );
  });
}

/** The cycle's two directions, the larger measure first, if the puzzle is no more than a store and two measures. */
export function directionsOf(puzzle: PourPuzzle): Cycle[] {
  const { vessels, tap } = puzzle.setup;
  return vessels.length === (tap ? 2 : 3) ? cyclesOf(puzzle) : [];
}

export function methodOf(puzzle: PourPuzzle): Method | null {
  if (directionsOf(puzzle).some((cycle) => follow(puzzle, cycle)?.length)) return 'rule';
  const { vessels, goal } = puzzle.setup;
  const shares = wantedAmounts(goal).filter((amount) => amount > 0);
  return vessels.length > 3 && shares.length > 1 && !puzzle.obstacle ? 'stages' : null;
}
