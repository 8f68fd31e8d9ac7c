import './paper.css';
import type { FamilyPaper } from '../../../ui/paper';
import { formatAmount } from '../amount';
import { tableOf } from '../method/table';
import type { PourPuzzle } from '../rules';
import { BilliardTable } from './hand/BilliardTable';

export const pourPaper: FamilyPaper<PourPuzzle> = {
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
