import './paper.css';
import type { FamilyPaper } from '../../../ui/paper';
import { formatAmount } from '../amount';
import { tableOf } from '../method/table';
import type { PourPuzzle } from '../rules';
import { BilliardTable } from './hand/BilliardTable';
import { longestAmounts } from './lengths';

export const pourPaper: FamilyPaper<PourPuzzle> = {
  boxes: ({ setup }) => ({ across: setup.vessels.length, widthMm: 5 + 1.8 * Math.max(2, ...longestAmounts(setup)) }),
  marks: (_, position) => position.map(formatAmount),
  goal: () => null,
  grid(puzzle, path, label) {
    const table = tableOf(puzzle);
    return table && <BilliardTable {...{ puzzle, table, path, label }} />;
  },
};
