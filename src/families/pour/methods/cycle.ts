import type { Rule } from '../../../core/method';
import type { Spot } from '../../../core/puzzle';
import type { PourPuzzle } from '../rules/puzzle';

/** Oil goes round: from the store into the first measure, on into the second, and back. */
interface Cycle extends Rule {
  readonly spots: readonly [store: Spot, first: number, second: number];
}

export function cycleOn(puzzle: PourPuzzle, store: Spot, first: number, second: number): Cycle {
  const spots = [store, first, second] as const;
  const full = puzzle.setup.vessels[second].capacity;
  const moves = {
    fill: { from: store, to: first },
    empty: { from: second, to: store === 'tap' ? 'drain' : store },
    pour: { from: first, to: second },
  } as const;
  return {
    method: 'cycle',
    spots,
    next(position) {
      const line = position[first] === 0 ? 'fill' : position[second] === full ? 'empty' : 'pour';
      const move = moves[line];
      return puzzle.spots.includes(move.to) && puzzle.refusal(position, move) === null ? { move, line, spots } : null;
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
