import './worksheet.css';
import { dictionary } from '../../../i18n/dictionary';
import type { FamilyWorksheet } from '../../../ui/worksheet';
import type { LeapPuzzle } from '../rules/puzzle';
import { BLACK, EMPTY, isNumbered, NO_PAD, WHITE } from '../rules/setup';

/** The most boxes that fit across a page. */
const LONGEST_LINE = 27;

const MARKS: Readonly<Record<number, string>> = { [WHITE]: '○', [BLACK]: '●', [EMPTY]: '' };

const NUMBERS_ARE_COLOURS = dictionary({
  en: 'On paper, each number stands for a colour.',
  ja: '紙の上では、番号が違えば違う色です。',
  zh: '在纸上，编号不同就是颜色不同。',
});

const worksheet: FamilyWorksheet<LeapPuzzle> = {
  boxes: ({ setup: { width } }) => ({ across: Math.ceil(width / Math.ceil(width / LONGEST_LINE)), widthMm: 6 }),
  marks: (_, position) => position.map((cell) => (cell === NO_PAD ? null : (MARKS[cell] ?? String(cell)))),
  goal: (puzzle) => puzzle.setup.goal,
  legend: ({ start }) => (start.some(isNumbered) ? NUMBERS_ARE_COLOURS : null),
  grid: () => null,
};

export default worksheet;
