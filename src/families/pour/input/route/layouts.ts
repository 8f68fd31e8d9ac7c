import { range, sum } from '../../../../core/numbers';
import type { Line } from '../../../../core/route/reading';
import { ARROW } from '../../../../reader/lines';
import { formatAmount, UNIT } from '../../rules/amount';
import type { PourSetup } from '../../rules/setup';
import { largestFirst, type Order, orderOfCapacities } from './orders';
import { amountsIn, type Row, rowsIn, wordsAmongAmounts } from './rows';
import { inDecimals, spellingsOf } from './spellings';

/** One way to find a table of amounts in a text. */
export interface Layout {
  readonly rows: readonly Row[];
  readonly rarity: number;
  /** The order of the vessels, where a heading gives it. */
  readonly heading: Order | null;
}

export function* layoutsOf(setup: PourSetup, pasted: readonly Line[]): Iterable<Layout> {
  const size = setup.vessels.length;
  const lines = inDecimals(pasted);
  const top = lines.find(({ text }) => amountsIn(text).length > 1);
  // In "step 10 7 3" the first capacity passes for a step number.
  const named = top ? [...(top.label === null ? [] : [top.label * UNIT]), ...amountsIn(top.text)] : [];
  const heading = named.join() === setup.start.join() ? null : orderOfCapacities(setup, named);
  const body = heading ? lines.filter((line) => line !== top) : lines;

  for (const spelt of spellingsOf(setup, body)) {
    const [close, across] = [false, true].map((acrossWords) =>
      spelt.flatMap((line) => rowsIn(line, size, acrossWords)),
    );
    // Numbers with words between them are a position only in a text that writes most of its positions so.
    // The capacities do not count, since a sentence names its vessels by them.
    const whole = (rows: readonly Row[]): number =>
      rows.filter(({ amounts }) => amounts.length === size && !orderOfCapacities(setup, amounts)).length;
    const isClose = whole(across) <= whole(close) * 1.5;
    for (const rows of [close, ...(isClose ? [] : [across]), ...narrowed(close, size), ...widened(setup, spelt, close)])
      yield { rows, rarity: Number(rows === across), heading };
  }
  for (const rows of turned(body, size)) {
    const side = orderOfCapacities(setup, rows[0].amounts);
    const isNumbered = rows[0].amounts.every((amount, index) => amount === (index + 1) * UNIT);
    yield { rows: side || isNumbered ? rows.slice(1) : rows, rarity: 1, heading: side };
  }
}

/** Where most rows are too wide: without a column of step numbers or of rules, or as one long list cut up. */
function narrowed(rows: readonly Row[], size: number): Row[][] {
  if (rows.length === 1 && rows[0].amounts.length % size === 0) {
    const [row] = rows;
    const cut = (step: number): Row => withAmounts(row, row.amounts.slice(step * size, (step + 1) * size));
    return [range(row.amounts.length / size).map(cut)];
  }
  const isWide = ({ amounts }: Row): boolean => amounts.length > size && amounts.length <= size + 3;
  if (rows.length < 2 || rows.filter(isWide).length * 2 < Math.max(3, rows.length)) return [];
  return range(4).map((skipped) =>
    rows.map((row) => {
      const first = Math.min(skipped, row.amounts.length - size);
      // A row that is too wide beside an arrow holds part of a move, and so more than a position.
      const words = row.words + (ARROW.test(row.written) ? 2 : 0);
      return isWide(row) ? withAmounts({ ...row, words }, row.amounts.slice(first, first + size)) : row;
    }),
  );
}

/** Where the total never changes, the largest vessel is often left out. */
function widened(setup: PourSetup, lines: readonly Line[], rows: readonly Row[]): Row[][] {
  const size = setup.vessels.length - 1;
  const short = rows.filter(({ amounts, text }) => amounts.length === size && !/\p{L}/u.test(text)).length;
  if (setup.tap || setup.drain || short < 2 || short < rows.length * 0.75) return [];
  const [largest] = largestFirst(setup);
  const withRest = (row: Row): Row => {
    const rest = sum(setup.start) - sum(row.amounts);
    return row.amounts.length === size && rest >= 0
      ? { ...row, amounts: row.amounts.toSpliced(largest, 0, rest) }
      : row;
  };
  return [lines.flatMap((line) => rowsIn(line, size, false)).map(withRest)];
}

/** Tables with a line for each vessel: perhaps under a line of step numbers, perhaps wrapped into several blocks. */
function turned(lines: readonly Line[], size: number): Row[][] {
  const numbered = lines
    .map((line) => ({ ...line, amounts: amountsIn(line.text), words: wordsAmongAmounts(line.text) }))
    .filter(({ amounts }) => amounts.length > 2);
  function columnsFrom(first: number): Row[] {
    const table = numbered.slice(first, first + size);
    if (table.length < size || table.some(({ amounts }) => amounts.length !== table[0].amounts.length)) return [];
    const column = (step: number): number[] => table.map(({ amounts }) => amounts[step]);
    const top = { ...table[0], lastPlace: table[size - 1].place, label: null };
    return top.amounts.map((_, step) => withAmounts(top, column(step))).map((row) => ({ ...row, written: row.text }));
  }
  const isWrapped = numbered.length > size && numbered[0].amounts.length > size + 1;
  const blocks = range(isWrapped ? Math.floor(numbered.length / size) : 0).flatMap((at) => columnsFrom(at * size));
  const single = numbered.length > size + 3 ? [] : range(4).map(columnsFrom);
  return [...single, blocks].filter((rows) => rows.length > 0);
}

function withAmounts(row: Row, amounts: readonly number[]): Row {
  return { ...row, amounts, text: amounts.map(formatAmount).join(' ') };
}
