import type { Position, Puzzle } from '../../../core/puzzle';

export const HANDS = [0, 1];

function isGoal([left, right]: Position): boolean {
  return left === right;
}

/** In `hand_6-0` stones go from one hand to the other, one at a time, until both hold as many. */
export function handPuzzle(start: Position): Puzzle {
  return {
    id: `hand_${start.join('-')}`,
    family: 'hand',
    start,
    spots: HANDS,
    movesAtOnce: true,
    oneWay: false,
    obstacle: null,
    moves: (position) => HANDS.filter((from) => position[from] > 0).map((from) => ({ from, to: 1 - from })),
    apply: (position, { from }) => position.map((stones, hand) => stones + (hand === from ? -1 : 1)),
    isGoal,
    goalsMet: (position) => position.map(() => isGoal(position)),
    jammed: () => [],
    format: (position) => position.join('-'),
  };
}
