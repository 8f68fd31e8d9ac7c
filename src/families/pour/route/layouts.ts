import { range } from '../../../core/numbers';
import type { Line } from '../../../core/routeText';
import { formatAmount, UNIT } from '../amount';
import { withDigits } from '../numerals';
import type { PourSetup } from '../setup';
import { type Order, orderOfCapacities } from './orders';
import { amountsIn, type Row, rowsIn } from './rows';

/** One way to find a table of amounts in a text. */
export interface Layout {
  readonly rows: readonly Row[];
  readonly isTurned: boolean;
  /** The order of the vessels, where a heading gives it. */
  readonly heading: Order | null;
}

const FRACTION = /(?:(?<!\d)(\d{1,9}) ?)?\u2064(\d)⁄(\d)|(?<!\d)(\d{1,9})[升斤]半/g;

/** Lines with every number in digits and decimals. */
export function inDecimals(lines: readonly Line[]): Line[] {
  const decimal = (_: string, whole = '0', top = '1', bottom = '2', beforeHalf = '0'): string =>
    ` ${Number(whole) + Number(beforeHalf) + Number(top) / Number(bottom)}`;
  return lines.map((line) => ({ ...line, text: withDigits(line.text).replace(FRACTION, decimal) }));
}

/** The text as it stands, and as each other habit of writing amounts would have it. */
function spellingsOf({ vessels }: PourSetup, lines: readonly Line[]): (readonly Line[])[] {
  const isWhole = vessels.every(({ capacity }) => capacity % UNIT === 0);
  const isCapacity = (number: string): boolean => vessels.some(({ capacity }) => formatAmount(capacity) === number);
  const packed = new RegExp(`(?<![\\d.])\\d{${vessels.length}}(?!\\.?\\d)`, 'g');
  const habits = [
    // "3/7": an amount over its capacity.
    (text: string) => text.replace(/\/ ?(\d+(?:\.\d+)?)/g, (whole, capacity) => (isCapacity(capacity) ? '' : whole)),
    // "jug 2: 7", "7升枡は4": a number in the vessel's name.
    (text: string) =>
      text.replace(/(?<![\d.])[\d.]{1,12}[-\p{L} ]{0,16}?(?:[:=はに有]|has|holds|contains) ?(?=\d)/gu, ' '),
    // "240": a digit for each vessel.
    (text: string) => text.replace(packed, (digits) => `(${[...digits].join()})`),
    // "3.7.0", or "2,5; 1,5".
    (text: string) => (isWhole ? text.replace(/(?<=\d)\.(?=\d)/g, ' ') : text.replace(/(?<=\d),(?=\d)/g, '.')),
  ];
  const respelt = habits.map((habit) => lines.map((line) => ({ ...line, text: habit(line.text) })));
  return [lines, ...respelt.filter((other) => other.some(({ text }, index) => text !== lines[index].text))];
}

export function* layoutsOf(setup: PourSetup, pasted: readonly Line[]): Iterable<Layout> {
  const size = setup.vessels.length;
  const lines = inDecimals(pasted);
  const top = lines.find(({ text }) => amountsIn(text).length > 1);
  // In "step 10 7 3" the first capacity passes for a step number.
  const named = top ? [...(top.label === null ? [] : [top.label * UNIT]), ...amountsIn(top.text)] : [];
  const heading = named.join() === setup.start.join() ? null : orderOfCapacities(setup, named);

  for (const spelt of spellingsOf(setup, heading ? lines.filter((line) => line !== top) : lines)) {
    const [close, across] = [false, true].map((acrossWords) =>
      spelt.flatMap((line) => rowsIn(line, size, acrossWords)),
    );
    const isSame = close.length === across.length && close.every((row, index) => row.text === across[index].text);
    for (const rows of [close, ...(isSame ? [] : [across]), ...narrowed(close, size)])
      yield { rows, isTurned: false, heading };
  }
  for (const rows of turned(lines, size)) {
    const side = orderOfCapacities(setup, rows[0].amounts);
    const isNumbered = rows[0].amounts.every((amount, index) => amount === (index + 1) * UNIT);
    yield { rows: side || isNumbered ? rows.slice(1) : rows, isTurned: true, heading: side };
  }
}

/** Where most rows are too wide: without a column of step numbers or of rules, or as one long list cut up. */
function narrowed(rows: readonly Row[], size: number): Row[][] {
  if (rows.length === 1 && rows[0].amounts.length % size === 0) {
    const [row] = rows;
    return [
      range(row.amounts.length / size).map((step) =>
        withAmounts(row, row.amounts.slice(step * size, (step + 1) * size)),
      ),
    ];
  }
  const isWide = ({ amounts }: Row): boolean => amounts.length > size && amounts.length <= size + 3;
  if (rows.length < 2 || rows.filter(isWide).length * 2 < Math.max(3, rows.length)) return [];
  return range(4).map((skipped) =>
    rows.map((row) => {
      const first = Math.min(skipped, row.amounts.length - size);
      return isWide(row) ? withAmounts(row, row.amounts.slice(first, first + size)) : row;
    }),
  );
}

/** Tables with a line for each vessel, perhaps under a line of step numbers. */
function turned(lines: readonly Line[], size: number): Row[][] {
  const numbered = lines
    .map((line) => ({ ...line, amounts: amountsIn(line.text) }))
    .filter(({ amounts }) => amounts.length > 2);
  if (numbered.length > size + 3) return [];
  return range(Math.max(0, numbered.length - size + 1))
    .map((first) => numbered.slice(first, first + size))
    .filter((table) => table.every(({ amounts }) => amounts.length === table[0].amounts.length))
    .map((table) => {
      const place = { line: table[0].line, lastLine: table[size - 1].line, label: null, look: 'step' } as const;
      return table[0].amounts.map((_, step) =>
        withAmounts(
          place,
          table.map(({ amounts }) => amounts[step]),
        ),
      );
    });
}

function withAmounts(row: Omit<Row, 'text' | 'amounts'>, amounts: readonly number[]): Row {
  return { ...row, amounts, text: amounts.map(formatAmount).join(' ') };
}
