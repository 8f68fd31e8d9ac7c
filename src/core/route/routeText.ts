import type { Narrator } from '../narrator';
import type { Position } from '../puzzle';

/** A plain table under a heading, one numbered position to a line, which the reader reads back. */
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
