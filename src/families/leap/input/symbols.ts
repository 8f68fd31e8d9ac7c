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

/** `chosen` is the player's answer, if they were asked which sign is the gap. */
export function legendOf(cells: readonly string[], chosen?: string): Result<Legend, NoteOf<LeapFaultWords>> {
  const symbols = [...new Set(cells)];
  // In "_123" the frogs wear numbers.
  const digits = symbols.filter((symbol) => /^[1-9]$/.test(symbol));
  const [mark, ...others] = symbols.filter((symbol) => !digits.includes(symbol));
  if (digits.length > 2 && others.length === 0 && ` ${GAP_MARKS}`.includes(mark))
    return ok({ gap: mark, frogs: digits });
  if (symbols.length > 3) return fail(['tooManySymbols', symbols.slice(0, 12).join(' ')]);

  const gaps = likelyGaps(cells);
  if (gaps.length === 0) return fail(['noGap']);
  const gap = gaps.length === 1 ? gaps[0] : gaps.find((symbol) => symbol === chosen);
  if (gap === undefined) return fail(['unclearGap', gaps]);
  const frogs = symbols.filter((symbol) => symbol !== gap);
  const [first, second] = frogs.map((frog) => colourNamedBy(frog, symbols));
  return ok({ gap, frogs: first === 'black' || second === 'white' ? [frogs[1] ?? '白', frogs[0]] : frogs });
}

/** The gap is a blank or a usual mark, else the symbol between the two sides, else the rarest of three. */
function likelyGaps(cells: readonly string[]): string[] {
  const symbols = [...new Set(cells)];
  const among = (marks: string): string[] => symbols.filter((symbol) => [...marks].includes(symbol));
  const unnamed = symbols.length === 3 ? symbols.filter((symbol) => !colourNamedBy(symbol, symbols)) : [];
  const possible = [among(' _'), among(GAP_MARKS), unnamed].find((some) => some.length > 0) ?? [];
  const countOf = (symbol: string): number => cells.filter((cell) => cell === symbol).length;
  const rarest = possible.filter((symbol) => possible.every((other) => countOf(symbol) <= countOf(other)));
  const between = symbolBetween(cells);
  if (!between || !possible.includes(between)) return rarest;
  // In "ooo***-" the middle run may as well be one of two equal sides, with the gap at the end.
  const leavesEqualSides = (gap: string): boolean =>
    new Set(symbols.filter((symbol) => symbol !== gap).map(countOf)).size === 1;
  return rarest.includes(between) ? [between] : [between, ...rarest.filter(leavesEqualSides)];
}

/** A "B" is black, and a "W" white, only beside the other. */
function colourNamedBy(symbol: string, symbols: readonly string[]): 'white' | 'black' | null {
  const hasInitials = [/^b$/i, /^w$/i].every((initial) => symbols.some((other) => initial.test(other)));
  if (/^(?:白|white)$/i.test(symbol) || (hasInitials && /^w$/i.test(symbol))) return 'white';
  return /^(?:[黒黑]|black)$/i.test(symbol) || (hasInitials && /^b$/i.test(symbol)) ? 'black' : null;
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
