import Papa from 'papaparse';
import { plainText } from '../../../core/text';
import { topicOf } from '../../../families/topics';
import type { SetResults } from './results';
import { type Summary, solvedBy, summaryOf } from './summary';

const PUPIL_COLUMNS = ['name', 'set', 'handedIn', 'solved'] as const;
const PUZZLE_COLUMNS = ['moves', 'restarts', 'helps'] as const;
const TOPIC_COLUMNS = ['cases', 'guesses', 'right', 'restarts', 'helps'] as const;

type ItemColumn = (typeof PUZZLE_COLUMNS | typeof TOPIC_COLUMNS)[number] | 'result' | 'rule';

export interface CsvWords extends Record<(typeof PUPIL_COLUMNS)[number] | ItemColumn, string> {
  readonly states: Record<Summary['state'], string>;
}

/** Without it, Excel reads the file in the system's own encoding. */
const BYTE_ORDER_MARK = '\uFEFF';

const FORMULA = /^\s*[=+\-@]|^[\t\r]/;
/** The only letters that a spreadsheet accepts in a number, a date or a time. */
const LETTERS_IN_VALUES =
  /\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*|[ap]m\b|(?<=\d)e|[年月日時时分秒]/gi;

/** An apostrophe keeps a spreadsheet from taking a person's text for a formula, a date (`3-12`) or a number (`007`). */
function asText(text: string): string {
  const plain = plainText(text);
  const isValue = /\d/.test(plain)
    ? !/\p{L}/u.test(plain.replace(LETTERS_IN_VALUES, ''))
    : /^(true|false)$/i.test(plain);
  return isValue || FORMULA.test(plain) ? `'${text}` : text;
}

/** In local time, as a spreadsheet reads it: 2027-01-04 09:30. */
function timeOf(at: number): string {
  return new Date(at).toLocaleString('sv', { dateStyle: 'short', timeStyle: 'short' });
}

/** Teachers' spreadsheets rely on where each column stands, so a new kind of column goes after all the others. */
function itemColumnsOf(items: readonly string[]): { index: number; column: ItemColumn }[] {
  return [
    ...items.flatMap((item, index) =>
      (topicOf(item) ? TOPIC_COLUMNS : PUZZLE_COLUMNS).map((column) => ({ index, column })),
    ),
    ...items.map((_, index) => ({ index, column: 'result' as const })),
    ...items.flatMap((item, index) => (topicOf(item) ? { index, column: 'rule' as const } : [])),
  ];
}

/** A row for each pupil. `titles` names the set's items. */
export function csvOf({ set, pupils }: SetResults, titles: readonly string[], words: CsvWords): string {
  const columns = itemColumnsOf(set.items);
  const headings = [
    ...PUPIL_COLUMNS.map((column) => words[column]),
    ...columns.map(({ index, column }) => `${titles[index]}: ${words[column]}`),
  ];
  const rows = pupils.map((pupil) => {
    const summaries = set.items.map((item) => summaryOf(pupil, item, set));
    const cells = columns.map(({ index, column }) => {
      const { state, findings, rule, ...counts } = summaries[index];
      return { ...counts, ...findings, result: words.states[state], rule: asText(rule) }[column];
    });
    return [asText(pupil.name), asText(set.title), timeOf(pupil.at), solvedBy(pupil, set), ...cells];
  });
  const table = Papa.unparse([headings, ...rows], { quotes: (cell) => String(cell).startsWith("'") });
  return `${BYTE_ORDER_MARK}${table}\r\n`;
}
