import Papa from 'papaparse';
import { topicOf } from '../../../families/topics';
import type { SetResults } from './check';
import { summaryOf } from './summary';

export interface CsvWords {
  readonly name: string;
  readonly set: string;
  readonly handedIn: string;
  readonly solved: string;
  readonly moves: string;
  readonly restarts: string;
  readonly helps: string;
  readonly cases: string;
  readonly guesses: string;
  readonly right: string;
}

/** Without it, Excel reads the file in the system's own encoding. */
const BYTE_ORDER_MARK = '\uFEFF';

/** Papa Parse's own pattern misses a formula of several lines, and the full-width signs that Japanese Excel accepts. */
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;

/** In local time, as a spreadsheet reads it: 2027-01-04 09:30. */
function timeOf(at: number): string {
  return new Date(at).toLocaleString('sv', { dateStyle: 'short', timeStyle: 'short' });
}

/** A row for each pupil. `titles` names the set's items. */
export function csvOf({ set, pupils }: SetResults, titles: readonly string[], words: CsvWords): string {
  const headings = set.items.flatMap((item, index) => {
    const outcome = topicOf(item) ? [words.cases, words.guesses, words.right] : [words.moves];
    return [...outcome, words.restarts, words.helps].map((what) => `${index + 1}. ${titles[index]}: ${what}`);
  });
  const rows = pupils.map((pupil) => {
    const summaries = set.items.map((item) => summaryOf(pupil, item));
    const figures = summaries.flatMap(({ inquiry, moves, restarts, helps }) => [
      ...(inquiry ? [inquiry.cases, inquiry.guesses, inquiry.right] : [moves]),
      restarts,
      helps,
    ]);
    return [pupil.name, set.title, timeOf(pupil.at), summaries.filter(({ isSolved }) => isSolved).length, ...figures];
  });
  const table = [[words.name, words.set, words.handedIn, words.solved, ...headings], ...rows];
  return `${BYTE_ORDER_MARK}${Papa.unparse(table, { escapeFormulae: FORMULA })}\r\n`;
}
