import { formatMove } from '../core/moves';
import { type Move, type Position, type Puzzle, positionKey } from '../core/puzzle';
import { familyOf } from '../families';

interface Step {
  readonly position: Position;
  readonly last?: Move;
}

/** Whether the family's habit wins within so many moves. Where it leaves a choice, the player is taken to be lucky. */
export function isWonByHabit(puzzle: Puzzle, moves: number): boolean {
  const family = familyOf(puzzle);
  let steps: Step[] = [{ position: puzzle.start }];
  for (let made = 0; made < moves; made++) {
    const next = new Map<string, Step>();
    for (const { position, last } of steps) {
      for (const move of family.habit?.(puzzle, position, last) ?? []) {
        const after = puzzle.apply(position, move);
        if (puzzle.isGoal(after)) return true;
        next.set(`${positionKey(after)} ${formatMove(move)}`, { position: after, last: move });
      }
    }
    steps = [...next.values()];
  }
  return false;
}
