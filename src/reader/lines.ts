import type { Line } from '../core/route/reading';
import { plainText } from '../core/text';

export const ARROW = /[-=]{1,3}>|[→⇒⟶⟹➡➔➜⇨↓]/;

/** The ways to write a step number before a line. Each captures the number. */
const LABELS = [
  /(?:step|state|no\.?|ステップ|手順|步骤|步驟)\s*(\d+)[:.)]?/,
  /#\s*(\d+)(?![\d(])[:.)]?/,
  /move\s*(\d+)[:)]/,
  /第?(\d+)\s*(?:手目?|步|回目?|次)[:,、]?/,
  /(\d+)\s?(?::(?!\d)|\.(?![\d.])|\)(?!\.))/,
  // "(1)", unless it begins a list such as "(1), (2)".
  /[([](\d+)[)\]]:?(?!,? ?[([]\d+[)\]])/,
];
const LABEL = new RegExp(`^[\\s*•-]*(?:${LABELS.map(({ source }) => source).join('|')})`, 'i');
/** Digits that are never part of a route: in a date, in a web address, and in a spreadsheet's "#DIV/0!". */
const IDLE_DIGITS =
  /\b(?:19|20)\d\d[-/.年]\d\d?[-/.月]\d\d?(?:日? \d\d?:\d\d(?::\d\d)?)?|https?:\/\/\S+|(?<=#\p{Lu}+)\/0!/gu;

/** A circled number is a step's, unless a particle makes it a name, as in "⑦を満たす". */
const CIRCLED_LABEL = /[①-⑳](?![をへにの]|から)/g;
/** Words and a stop, before a capital or a step number. The stop in "Step 1. Fill" ends no sentence. */
const SENTENCE_END =
  /(?<=\p{Ll}{2}[^.!?|\t]{0,12}[.!?][*")]{0,3})(?<!(?:[Ss]tep|[Ss]tate|[Mm]ove) \d+\.\**) +(?=\**\p{Lu} ?[\p{Ll}\d]|\d+[.)] )|(?<=[。！？])(?=[^。]{0,9}\p{L}{2})/u;

/** The source of an HTML table becomes what a browser would copy from it: a line for each row, with tabs between cells. */
function withoutHtml(text: string): string {
  if (!/<\/t[dh]>/i.test(text)) return text;
  const marks: Record<string, string> = { '/tr': '\n', '/td': '\t', '/th': '\t', br: ' / ' };
  return text.replace(/<(\/?\w+)\b[^<>]*>\s*/g, (_, tag) => marks[tag.toLowerCase()] ?? '');
}

function labelAndText(written: string): Pick<Line, 'label' | 'text'> {
  const text = plainText(written.replace(CIRCLED_LABEL, '$&: ')).replace(IDLE_DIGITS, '');
  const labelled = LABEL.exec(text.slice(0, 40));
  const rest = text.slice(labelled?.[0].length);
  // A lone "(2221333)" is a position, though it looks like a step number.
  const label = labelled && rest.trim() !== '' ? Number(labelled.slice(1).find(Boolean)) : null;
  return { label, text: label === null ? text : rest };
}

/** The lines that hold anything, cut into their sentences. */
export function linesOf(pasted: string): Line[] {
  const sentences: { written: string; line: number }[] = [];
  // A mail program wraps a paragraph, so that a line stops in the middle of a later sentence.
  let isUnfinished = false;
  const rows = withoutHtml(pasted).split(/\r\n?|\n/);
  for (const [index, row] of rows.entries()) {
    const parts = row.split(SENTENCE_END);
    const runsOn: boolean = isUnfinished && /^[a-z]/.test(row);
    isUnfinished = (runsOn || parts.length > 1) && !/[.:!?。]/.test(parts[parts.length - 1]);
    if (runsOn) sentences[sentences.length - 1].written += ` ${parts.shift()}`;
    for (const written of parts) sentences.push({ written, line: index + 1 });
  }
  return sentences
    .map(({ written, line }) => ({ written, line, ...labelAndText(written) }))
    .filter(({ text }) => text.trim() !== '')
    .map((line, place) => ({ ...line, place }));
}

/** The lines with each match replaced, for a text that is written in a shorthand. */
export function respelt(lines: readonly Line[], pattern: RegExp, spell: (match: string) => string): Line[] {
  return lines.map((line) => ({ ...line, text: line.text.replace(pattern, spell) }));
}
