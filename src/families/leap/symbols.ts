import { fail, type NoteOf, ok, type Result } from '../../core/result';
import type { LeapFaultWords } from './faultWords';
import { SYMBOLS } from './setup';

/** Which of the player's own symbols stand for what. Frogs are in order of first appearance. */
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

  const solid = [...text.replace(/\s/g, '')];
  if (new Set(solid).size > 2) return solid;
  const inner = text.trim();
  const isSpacedOut = solid.length > 2 && inner.split(/ +/).length === solid.length;
  if (isSpacedOut) return [...inner.replace(/ +/g, (blanks) => ' '.repeat(Math.floor(blanks.length / 2)))];
  if (inner.includes(' ')) return [...inner];
  return marksItsGap(solid) ? solid : [...text];
}

function marksItsGap(cells: readonly string[]): boolean {
  return new Set(cells).size > 2 || cells.some((cell) => GAP_MARKS.includes(cell));
}

/** The gap is a blank or a usual mark, else the rarest of three symbols. */
export function legendOf(cells: readonly string[]): Result<Legend, NoteOf<LeapFaultWords>> {
  const symbols = [...new Set(cells)];
  const shown = (some: readonly string[]): string => some.slice(0, 12).join(' ');
  if (symbols.length > 3) return fail(['tooManySymbols', shown(symbols)]);
  const marked = symbols.filter((symbol) => symbol === ' ' || GAP_MARKS.includes(symbol));
  if (marked.length === 0 && symbols.length < 3) return fail(['noGap']);

  const suspects = marked.length > 0 ? marked : symbols;
  const countOf = (symbol: string): number => cells.filter((cell) => cell === symbol).length;
  const fewest = Math.min(...suspects.map(countOf));
  const rarest = suspects.filter((symbol) => countOf(symbol) === fewest);
  if (rarest.length > 1) return fail(['unclearGap', shown(rarest)]);
  return ok({ gap: rarest[0], frogs: symbols.filter((symbol) => symbol !== rarest[0]) });
}

/** A cell in the notation of ids; null for a symbol that the legend does not know. */
export function translate({ gap, frogs }: Legend, cell: string): string | null {
  if (frogs.includes(cell)) return 'AB'[frogs.indexOf(cell)];
  return cell === gap || cell === ' ' || GAP_MARKS.includes(cell) ? 'o' : null;
}
