import type { Move, Position, Puzzle } from './puzzle';

/** A point in a solution from which some spots hold their part of the goal for good. */
export interface Milestone {
  /** Moves made by then. */
  readonly step: number;
  readonly spots: readonly number[];
  readonly position: Position;
}

/** The milestones of a route from `from` to the goal, in order. Reaching the goal itself is not one. */
export function milestonesOf(puzzle: Puzzle, from: Position, route: readonly Move[]): Milestone[] {
  const lastChange = from.map(() => ({ step: 0, position: from }));
  let position = from;
  for (const [index, move] of route.entries()) {
    position = puzzle.apply(position, move);
    for (const spot of [move.from, move.to]) {
      if (typeof spot === 'number') lastChange[spot] = { step: index + 1, position };
    }
  }
  const met = puzzle.goalsMet(position);
  const settled = [...lastChange.keys()].filter((spot) => met[spot]);
  const steps = [...new Set(settled.map((spot) => lastChange[spot].step))];
  return steps
    .filter((step) => step > 0 && step < route.length)
    .sort((one, other) => one - other)
    .map((step) => {
      const spots = settled.filter((spot) => lastChange[spot].step === step);
      return { step, spots, position: lastChange[spots[0]].position };
    });
}
