import './worksheet.css';
import type { FamilyWorksheet } from '../../../ui/worksheet';
import { BilliardTable } from '../lessons/BilliardTable';
import { tableOf } from '../methods/table';
import { formatAmount } from '../rules/amount';
import type { PourPuzzle } from '../rules/puzzle';

const worksheet: FamilyWorksheet<PourPuzzle> = {
  boxes({ setup: { vessels } }) {
    const digits = vessels.map(({ capacity }) => formatAmount(capacity).length);
    return { across: vessels.length, widthMm: 5 + 1.8 * Math.max(2, ...digits) };
  },
  marks: (_, position) => position.map(formatAmount),
  goal: () => null,
  grid(puzzle, path, label) {
    const table = tableOf(puzzle);
    return table && <BilliardTable {...{ puzzle, table, path, label }} />;
  },
};

export default worksheet;
