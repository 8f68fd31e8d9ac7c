import type { Narrator } from './narrator';
import type { Position } from './puzzle';
import { plainText } from './text';

/** A piece of a pasted route that may hold a position. */
export interface Entry {
  readonly line: number;
  readonly text: string;
  /** The step number that stood before it, if any. */
  readonly label: number | null;
}

/** An entry that was read as a position. */
export interface Stop extends Entry {
  readonly position: Position;
}

const ARROW = /[-=]{1,3}>|[→⇒⟶➡➔↓]| > /;
/** Where frogs are drawn as arrows, only one that stands apart joins two positions. */
const LONE_ARROW = / (?:[-=]{1,3}>|⇒) /;
const BRACKETED = /[([{【][^()[\]{}【】]*[)\]}】]/g;
const NUMBER = /\d+(?:\.\d+)?/g;
const LABEL =
  /^\s*(?:(?:step|move|no\.?|#)\s*(\d+)[:.)]?|第?(\d+)\s*(?:手目?|步|回目?):?|(\d+)\s*(?::(?!\S*:)|[.)](?=[\s([]))|[([](\d+)[)\]]:?)/i;
/** Words up to a colon, unless all that follows is a count, as in "Moves: 9". */
const CAPTION = /^[^:]*\p{L}[^:]*:(?!\s*\d{0,3}\s*$)/u;
const STATES_THE_PUZZLE = /^\s*(?:goal|target|capacit(?:y|ies)|目標|目标|容量)\s*[:=]/i;
const DATE = /\b(?:19|20)\d\d[-/.年]\d\d?[-/.月]\d\d?/;

function countNumbers(text: string): number {
  return text.match(NUMBER)?.length ?? 0;
}

/** Cuts pasted text into its positions of `size` spots each, and takes off step numbers and captions. */
export function splitRoute(text: string, size: number): Entry[] {
  const lines = plainText(text.replace(/[①-⑳]/g, '$&: ')).trimEnd().split('\n');
  return lines
    .flatMap((line, index) => {
      // As the last line, "Goal: …" is where the route arrives.
      if (STATES_THE_PUZZLE.test(line) && index < lines.length - 1) return [];
      return entriesOf(/\p{L}/u.test(line) ? line.replace(DATE, '') : line, index + 1, size);
    })
    .filter((entry) => entry.text.trim() !== '');
}

function entriesOf(text: string, line: number, size: number): Entry[] {
  const groups = (text.match(BRACKETED) ?? []).filter((group) => !ARROW.test(group));
  if (groups.some((group) => holdsPosition(group, size))) {
    // With positions in brackets, all that stands outside them is a remark.
    const { label } = withoutLabel(text);
    const isRemark = (group: string): boolean => /^.\d+.$|[a-z]{3}/.test(group) && !holdsPosition(group, size);
    return groups
      .filter((group) => !isRemark(group))
      .map((group) => ({ line, label, text: namedAmounts(group, size) ?? group }));
  }
  return text
    .replace(BRACKETED, (group) => (ARROW.test(group) && countNumbers(group) <= 2 ? '' : group))
    .split(/[<←]/.test(text) ? LONE_ARROW : ARROW)
    .flatMap((piece) => {
      const { label, rest } = withoutLabel(piece);
      const bare = namedAmounts(rest, size) ?? rest.slice(CAPTION.exec(rest.slice(0, 100))?.[0].length);
      return positionsInRow(bare, size).map((position) => ({ line, label, text: position }));
    });
}

function holdsPosition(group: string, size: number): boolean {
  const symbols = [...group.slice(1, -1).replace(/[\s,、'"]/g, '')];
  return countNumbers(group) === size || (symbols.length >= size && new Set(symbols).size <= 3);
}

function withoutLabel(piece: string): { label: number | null; rest: string } {
  const labelled = LABEL.exec(piece.slice(0, 100));
  const rest = piece.slice(labelled?.[0].length);
  // A lone "(2221333)" is a position, though it looks like a step number.
  return labelled && rest.trim() !== ''
    ? { label: Number(labelled.slice(1).find(Boolean)), rest }
    : { label: null, rest: piece };
}

/** The amounts of "A=3, B=7" or "jug 1: 3, jug 2: 7"; null for other text. */
function namedAmounts(text: string, size: number): string | null {
  const amounts = [...text.matchAll(/[:=] ?(\d+(?:\.\d+)?)/g)].map(([, amount]) => amount);
  return amounts.length === size ? amounts.join(' ') : null;
}

/** Cuts "10,0,0; 3,7,0" in two, but leaves "10; 0; 0" whole. */
function positionsInRow(text: string, size: number): string[] {
  const cuts = [';', /, /, /\s/].map((mark) => text.split(mark).filter((part) => part.trim() !== ''));
  return cuts.find((parts) => parts.length > 1 && parts.every((part) => countNumbers(part) === size)) ?? [text];
}

/** A plain table under a heading, one numbered position to a line, which `splitRoute` reads back. */
export function formatRoute(narrator: Narrator, positions: readonly Position[]): string {
  const rows = positions.map((position) => narrator.cells(position));
  const widths = narrator.columns.map((heading, column) =>
    rows.reduce((width, row) => Math.max(width, row[column].length), heading.length),
  );
  const labelWidth = String(positions.length - 1).length + 1;
  const line = (label: string, cells: readonly string[]): string =>
    [label.padStart(labelWidth), ...cells.map((cell, column) => cell.padStart(widths[column]))].join('  ');
  return [line('', narrator.columns), ...rows.map((row, step) => line(`${step}:`, row))].join('\n');
}
