// Rows within a column: swap the gap's column by the frogs' rule, and stop to swap each row as the gap enters it.
import type { Rule } from '../../../core/method';
import type { LeapPuzzle } from '../rules/puzzle';
import { BLACK, EMPTY, WHITE } from '../rules/setup';
import { turnInLine } from './row';

export function columnRules({ setup: { start, goal, width }, spots }: LeapPuzzle): Rule[] {
  if (width === start.length || start.filter((cell) => cell === EMPTY).length !== 1) return [];
  const cells = [...start.keys()];
  const column = cells.filter((pad) => pad % width === start.indexOf(EMPTY) % width);
  const rowAt = (pad: number): number => Math.floor(pad / width);
  return [WHITE, BLACK].map((opener) => ({
    method: 'column',
    spots,
    next(position) {
      const row = cells.filter((pad) => rowAt(pad) === rowAt(position.indexOf(EMPTY)));
      const isSwapped = row.every((pad) => column.includes(pad) || position[pad] === goal[pad]);
      const turn = turnInLine(position, isSwapped ? column : row, opener);
      return turn && { ...turn, line: isSwapped ? 'column' : 'row' };
    },
  }));
}
