import { fail, type NoteOf, ok, type Result } from '../../../core/result';
import { SYMBOLS } from '../rules/setup';
import type { LeapFaultWords } from '../words/faultWords';

/** Which of the player's own symbols stand for what. Two frogs are white and black, in that order; more are numbered. */
export interface Legend {
  readonly gap: string;
  readonly frogs: readonly string[];
}

const GAP_MARKS = '_*-0';

const BARS = /[|│┃║丨]/;
const WRAPPING = /[()[\]{}【】「」"'“”‘’`]/g;
const LIST_MARKS = /[,、;\t]/;

/** Whether text is written as in an id: it holds an `o` and an `A`, a `B` or a digit. */
export function isNotation(text: string): boolean {
  if (!text.includes('o') || !/[AB\d]/.test(text) || /[_*]/.test(text)) return false;
  // "WWWoBBB" is plainly a row in three symbols of the player's own.
  const symbols = new Set(text.replace(/[^\p{L}\d]/gu, ''));
  return symbols.size !== 3 || [...symbols].every((symbol) => SYMBOLS.includes(symbol));
}

/** The cells of one row, with brackets and separators gone. A blank that is a cell stays as a space. */
export function cellsOf(typed: string): string[] {
  const text = typed
    .replace(/(['"]) \1/g, '_')
    .replace(WRAPPING, '')
    .replaceAll('\n', ' ');
  const divider = [BARS, LIST_MARKS].find((mark) => mark.test(text.trim()));
  if (divider) {
    const parts = text.split(divider).map((part) => part.trim());
    const [first, last] = [parts.findIndex(Boolean), parts.findLastIndex(Boolean)];
    // A bar at either end is the frame, but a blank inside that frame is a cell.
    const framed = divider === BARS && parts[0] === '' && parts.at(-1) === '';
    const cells = framed ? parts.slice(1, -1) : parts.slice(first, last + 1);
    // Items that recur, such as "-1" or "white", are one symbol each.
    const isWord = (cell: string): boolean => new Set(cell).size > 1 && cells.indexOf(cell) < cells.lastIndexOf(cell);
    if (cells.some(isWord)) return cells.map((cell) => cell || ' ');
    const hasOwnGap = marksItsGap([...cells.join('')]);
    return cells.flatMap((cell) => (cell === '' && !hasOwnGap ? ' ' : [...cell.replaceAll(' ', '')]));
  }

  const items = text.trim().split(/ +/);
  if (areSigns(items)) return items;
  // In "2-2-1-3-3" every other character only parts the cells.
  const [, joint] = /^[^-/.·・]([-/.·・])(?:[^-/.·・]\1){2,}[^-/.·・]$/u.exec(text.trim()) ?? [];
  if (joint && new Set(text.trim().split(joint)).size > 2) return text.trim().split(joint);

  const solid = [...text.replace(/\s/g, '')];
  if (new Set(solid).size > 2) return solid;
  const inner = text.trim();
  const isSpacedOut = solid.length > 2 && inner.split(/ +/).length === solid.length;
  if (isSpacedOut) return [...inner.replace(/ +/g, (blanks) => ' '.repeat(Math.floor(blanks.length / 2)))];
  if (inner.includes(' ')) return [...inner];
  return marksItsGap(solid) ? solid : [...text];
}

/** Whether items such as "-1" or "white" are one symbol each: there are three of them, and not just a gap in runs. */
function areSigns(items: readonly string[]): boolean {
  const isWord = (item: string): boolean => /^[-+]\d$|^[A-Za-z][a-z]{2,}$/.test(item) && new Set(item).size > 1;
  return new Set(items).size <= 3 && items.length > 2 && items.some(isWord) && !areRows(items);
}

/** Whether these are the rows of a pond in three symbols or in numbers, as in "GGR G_R GRR". */
export function areRows(items: readonly string[]): boolean {
  const rows = items.map((item) => [...item]);
  const isMixed = rows.some((row) => new Set(row).size > 1);
  const isEven = rows.length > 1 && rows.every((row) => row.length === rows[0].length);
  const isAlphabet =
    new Set(rows.flat()).size === 3 || (rows.every((row) => row.length > 1) && /^[\d_*]+$/.test(items.join('')));
  return isEven && isMixed && isAlphabet && !items.some((item) => /^[-+]\d$/.test(item));
}

function marksItsGap(cells: readonly string[]): boolean {
  return new Set(cells).size > 2 || cells.some((cell) => GAP_MARKS.includes(cell));
}

/** The symbol of the middle run, in a row that is three runs such as "GeeeR". */
function symbolBetween(cells: readonly string[]): string | null {
  const runs = cells.filter((cell, index) => cell !== cells[index - 1]);
  return runs.length === 3 && new Set(runs).size === 3 ? runs[1] : null;
}

/** The gap is a blank or a usual mark, else the symbol between the two sides, else the rarest of three. */
export function legendOf(cells: readonly string[]): Result<Legend, NoteOf<LeapFaultWords>> {
  const symbols = [...new Set(cells)];
  const shown = (some: readonly string[]): string => some.slice(0, 12).join(' ');
  // In "_123" the frogs wear numbers.
  const digits = symbols.filter((symbol) => /^[1-9]$/.test(symbol));
  const [gap, ...others] = symbols.filter((symbol) => !digits.includes(symbol));
  const isEachOwn = digits.length > 2 && others.length === 0 && ` ${GAP_MARKS}`.includes(gap);
  if (isEachOwn) return ok({ gap, frogs: digits });
  if (symbols.length > 3) return fail(['tooManySymbols', shown(symbols)]);
  const marked = symbols.filter((symbol) => symbol === ' ' || GAP_MARKS.includes(symbol));
  if (marked.length === 0 && symbols.length < 3) return fail(['noGap']);

  const between = symbolBetween(cells);
  const possible = marked.length > 0 ? marked : symbols;
  const suspects = between && possible.includes(between) ? [between] : possible;
  const countOf = (symbol: string): number => cells.filter((cell) => cell === symbol).length;
  const fewest = Math.min(...suspects.map(countOf));
  const rarest = suspects.filter((symbol) => countOf(symbol) === fewest);
  if (rarest.length > 1) return fail(['unclearGap', shown(rarest)]);
  return ok({ gap: rarest[0], frogs: whiteFirst(symbols.filter((symbol) => symbol !== rarest[0])) });
}

/** The leftmost frog is white, unless the signs name the colours. */
function whiteFirst(frogs: readonly string[]): readonly string[] {
  const [first = '', second = ''] = frogs.map((frog) => frog.toLowerCase());
  const isNamedBlack =
    /^(?:[黒黑]|black)$/.test(first) || /^(?:白|white)$/.test(second) || (first === 'b' && second === 'w');
  return isNamedBlack ? [frogs[1] ?? '白', frogs[0]] : frogs;
}

/** A cell in the notation of ids; null for a symbol that the legend does not know. */
export function translate({ gap, frogs }: Legend, cell: string): string | null {
  if (frogs.includes(cell)) return frogs.length > 2 ? cell : 'AB'[frogs.indexOf(cell)];
  return cell === gap || cell === ' ' || GAP_MARKS.includes(cell) ? 'o' : null;
}

/** A row in the player's own signs, from its notation. Whatever the legend has no sign for stays as it is. */
export function inOwnSigns({ gap, frogs }: Legend, notation: string): string {
  const signs: Record<string, string | undefined> = { A: frogs[0], B: frogs[1], o: gap === ' ' ? '_' : gap };
  const cells = [...notation].map((cell) => signs[cell] ?? cell);
  return cells.join(cells.some((cell) => [...cell].length > 1) ? ' ' : '');
}
