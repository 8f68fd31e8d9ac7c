import type { Narrator } from '../narrator';
import type { Position } from '../puzzle';
import { plainText } from '../text';

/** A line of a pasted route, in plain characters. */
export interface Line {
  /** Counted from 1. */
  readonly line: number;
  /** The step number that stood before it, if any. */
  readonly label: number | null;
  /** Without the step number. */
  readonly text: string;
}

export const ARROW = /[-=]{1,3}>|[→⇒⟶⟹➡➔➜⇨↓]/;

const LABEL =
  /^[\s*•-]*(?:(?:step|state|no\.?|#|ステップ|手順|步骤)\s*(\d+)[:.)]?|move\s*(\d+)[:)]|第?(\d+)\s*(?:手目?|步|回目?|次)[:,、]?|(\d+)\s?(?::(?!\d)|[.)](?![\d.]))|[([](\d+)[)\]]:?(?!,? ?[([]\d+[)\]]))/i;
/** Full of numbers, and never part of a route. */
const DATE_OR_ADDRESS = /\b(?:19|20)\d\d[-/.年]\d\d?[-/.月]\d\d?(?:日? \d\d?:\d\d(?::\d\d)?)?|https?:\/\/\S+/g;

/** The lines that hold anything. */
export function linesOf(pasted: string): Line[] {
  const lines = plainText(pasted.replace(/[①-⑳]/g, '$&: ')).split('\n');
  return lines.flatMap((whole, index) => {
    const text = whole.replace(DATE_OR_ADDRESS, '');
    const labelled = LABEL.exec(text.slice(0, 40));
    const rest = text.slice(labelled?.[0].length);
    // A lone "(2221333)" is a position, though it looks like a step number.
    if (!labelled || rest.trim() === '') return text.trim() === '' ? [] : { line: index + 1, label: null, text };
    return { line: index + 1, label: Number(labelled.slice(1).find(Boolean)), text: rest };
  });
}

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
