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
/** Full of numbers, and never part of a route. */
const DATE_OR_ADDRESS = /\b(?:19|20)\d\d[-/.年]\d\d?[-/.月]\d\d?(?:日? \d\d?:\d\d(?::\d\d)?)?|https?:\/\/\S+/g;

const LONGEST_PARAGRAPH = 1000;

/** A paragraph that a mail program has wrapped: a line that stops in the middle of a later sentence. */
function runsOn(line: string, next: string): boolean {
  return line.length < LONGEST_PARAGRAPH && /\. +[A-Z][^.:!?]*$/.test(line.slice(-200)) && /^[a-z]/.test(next);
}

/** How the game's own table begins: headings, a rule, and step 0 with no move. */
const OWN_TABLE_HEAD = /^\| # \|.*\n\|[- |]+\n(?=\| 0 \| +\|)/m;
const STEP_AND_MOVE = /^\| (\d+) \| *(?:[^\s|→]+→[^\s|→]+ *)?\|/gm;

/** In the game's own table the positions say all, and the numbers in its headings and moves would pass for amounts. */
function withOwnTablePlain(text: string): string {
  return OWN_TABLE_HEAD.test(text) ? text.replace(OWN_TABLE_HEAD, '\n\n').replace(STEP_AND_MOVE, '$1: ') : text;
}

/** The lines that hold anything. */
export function linesOf(pasted: string): Line[] {
  const lines: Line[] = [];
  const plain = withOwnTablePlain(plainText(pasted.replace(/[①-⑳]/g, '$&: ')));
  for (const [index, whole] of plain.split('\n').entries()) {
    const text = whole.replace(DATE_OR_ADDRESS, '');
    const labelled = LABEL.exec(text.slice(0, 40));
    const rest = text.slice(labelled?.[0].length);
    const last = lines.at(-1);
    // A lone "(2221333)" is a position, though it looks like a step number.
    if (labelled && rest.trim() !== '')
      lines.push({ line: index + 1, label: Number(labelled.slice(1).find(Boolean)), text: rest });
    else if (last && runsOn(last.text, text))
      lines.splice(-1, 1, { ...last, lastLine: index + 1, text: `${last.text} ${text}` });
    else if (text.trim() !== '') lines.push({ line: index + 1, label: null, text });
  }
  return lines;
}

/** The lines with each match replaced, for a text that is written in a shorthand. */
export function respelt(lines: readonly Line[], pattern: RegExp, spell: (match: string) => string): Line[] {
  return lines.map((line) => ({ ...line, text: line.text.replace(pattern, spell) }));
}

/** What share of a line's characters are letters of `words`, which is the line without its notation. */
export function wordShareOf(line: Line, words = line.text): number {
  return words.replace(/\P{L}/gu, '').length / line.text.replace(/\s/g, '').length;
}
