import './worksheet.css';
import type { FamilyWorksheet } from '../../../ui/worksheet';
import type { LeapPuzzle } from '../rules/puzzle';
import { BLACK, EMPTY, NO_PAD, WHITE } from '../rules/setup';

/** The most boxes that fit across a page. */
const LONGEST_LINE = 27;

const MARKS: Readonly<Record<number, string>> = { [WHITE]: '○', [BLACK]: '●', [EMPTY]: '' };

const worksheet: FamilyWorksheet<LeapPuzzle> = {
  boxes: ({ setup: { width } }) => ({ across: Math.ceil(width / Math.ceil(width / LONGEST_LINE)), widthMm: 6 }),
  marks: (_, position) => position.map((cell) => (cell === NO_PAD ? null : (MARKS[cell] ?? String(cell)))),
  goal: (puzzle) => puzzle.setup.goal,
  grid: () => null,
};

export default worksheet;
