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

const ARROW = /[-=]{1,3}>|[→⇒⟶➡➔↓]/;
const INNERMOST_BRACKETS = /[([{【][^()[\]{}【】]*[)\]}】]/g;
const LABEL =
  /^\s*(?:(?:step|move|no\.?|#)\s*(\d+)[:.)]?|第?(\d+)\s*(?:手目?|步|回目?):?|(\d+)\s*(?::(?!\S*:)|[.)](?=[\s([]))|[([](\d+)[)\]]:?)/i;
const CAPTION = /^[^:]*\p{L}[^:]*:/u;

/** Cuts pasted text at its lines, arrows and brackets, and takes off step numbers and captions. */
export function splitRoute(text: string): Entry[] {
  return plainText(text)
    .split('\n')
    .flatMap((line, index) => line.split(ARROW).flatMap((piece) => entriesOf(piece, index + 1)))
    .filter((entry) => entry.text.trim() !== '');
}

function entriesOf(piece: string, line: number): Entry[] {
  const labelled = LABEL.exec(piece.slice(0, 100));
  const rest = piece.slice(labelled?.[0].length);
  // A lone "(2221333)" is a position, though it looks like a step number.
  if (labelled && rest.trim() === '') return [{ line, text: piece, label: null }];
  const label = labelled ? Number(labelled.slice(1).find(Boolean)) : null;
  const text = rest.slice(CAPTION.exec(rest.slice(0, 100))?.[0].length);
  const groups = text.match(INNERMOST_BRACKETS) ?? [];
  return groups.length > 1 ? groups.map((group) => ({ line, text: group, label })) : [{ line, text, label }];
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
