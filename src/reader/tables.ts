import type { Line, Piece } from '../core/route/reading';

/** A line of a table. It has no cells if it is not as wide as the heading. */
export interface TableLine extends Piece {
  readonly cells: readonly string[];
}

function cellsOf({ text }: Line): string[] {
  const mark = [/[|│]/, /\t/, /[;,](?=\S)/].find((one) => one.test(text));
  return (mark ? text.split(mark) : text.trim().split(/ {2,}/)).map((cell) => cell.trim());
}

/** The lines under a table's heading, each with its cells in the columns that `columnsOf` finds there (-1 for none). */
export function underHeading(lines: readonly Line[], columnsOf: (heading: string[]) => number[]): TableLine[] {
  const rows = lines.map(cellsOf);
  // A row of amounts may equal the capacities too. A heading has a word or stands over step 0, and has no row above it.
  const isHeading = (row: string[], at: number): boolean =>
    (row.some((cell) => /^\D+$/.test(cell)) || lines[at + 1]?.label === 0) &&
    !columnsOf(row).includes(-1) &&
    !(row.length === rows[at - 1]?.length && columnsOf(row).every((column) => /^\d/.test(rows[at - 1][column])));
  const top = rows.findIndex((row, at) => row.length > 1 && isHeading(row, at));
  if (top < 0) return [];
  const columns = columnsOf(rows[top]);
  return lines.slice(top + 1).map((line) => {
    const row = rows[line.place].length === rows[top].length ? rows[line.place] : [];
    const others = row.filter((_, column) => !columns.includes(column)).join(' ');
    const words = others.match(/[\p{L}\d]+/gu)?.length ?? 0;
    return { ...line, words, cells: columns.flatMap((column) => row[column] ?? []) };
  });
}
