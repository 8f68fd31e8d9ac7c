// A route as a table to post, which Paste a route reads back.
import { positionsAlong } from '../../core/moves';
import type { Narrator } from '../../core/narrator';
import type { Move, Puzzle, Spot } from '../../core/puzzle';

/** Such as "10→7": the two spots, by the headings that they have in a table. */
export function moveName(narrator: Narrator, { from, to }: Move): string {
  const nameOf = (spot: Spot): string => (typeof spot === 'number' ? narrator.columns[spot] : narrator.spotKey(spot));
  return `${nameOf(from)}→${nameOf(to)}`;
}

export interface Headings {
  readonly move: string;
  readonly position: string;
}

const escaped = (text: string): string => text.replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** The same table in both forms: a line for the start, and one for each move with the position that it leaves. */
export function routeTable(
  puzzle: Puzzle,
  narrator: Narrator,
  moves: readonly Move[],
  headings: Headings,
): { markdown: string; html: string } {
  const { drawing } = narrator;
  const head = ['#', headings.move, ...(drawing ? [headings.position] : narrator.columns)];
  const rows = positionsAlong(puzzle, moves).map((position, step) => [
    String(step),
    step > 0 ? moveName(narrator, moves[step - 1]) : '',
    ...(drawing ? [drawing(position).join(' / ')] : narrator.cells(position)),
  ]);
  const markdownRow = (cells: readonly string[]): string => `| ${cells.join(' | ')} |\n`;
  const htmlRow = (cells: readonly string[], tag: string): string =>
    `<tr>${cells.map((cell) => `<${tag}>${escaped(cell).replaceAll(' / ', '<br>')}</${tag}>`).join('')}</tr>`;
  return {
    markdown: [head, head.map(() => '---'), ...rows].map(markdownRow).join(''),
    html: `<table border="1" cellpadding="4"><thead>${htmlRow(head, 'th')}</thead><tbody>${rows.map((row) => htmlRow(row, 'td')).join('')}</tbody></table>`,
  };
}
