import { range } from '../../../../core/numbers';
import type { Line } from '../../../../core/route/reading';
import { ARROW } from '../../../../reader/lines';

/** Symbols that stand together in a line: a whole board, one of its rows, or one cell. */
export interface Word {
  readonly line: Line;
  readonly text: string;
  readonly symbols: readonly string[];
}

/** The symbol for an empty pad that was written as a blank. */
export const BLANK = '_';

const BREAKS = /[\s,、;:|│┃║丨()[\]{}【】「」"'“”‘’`&]+/;
const LONE_ARROW = / (?:[-=]{1,3}>|⇒) /g;
const ARROWS = new RegExp(ARROW.source, 'g');
/** A cell of a list or a frame with nothing in it. */
const EMPTY_CELL = /(?<=([|│┃║丨])) +(?=\1)|(?<=(['"])) (?=\2)|(?<=\[) *(?=\])|(?<=,) *(?=,)|(?<=\t)(?=\t)/g;

/** Takes off a heading that numbers the pads. */
export function withoutPadNumbers(lines: readonly Line[], pads: number): readonly Line[] {
  const heading = range(pads)
    .map((pad) => pad + 1)
    .join('');
  return lines.length > 1 ? lines.filter(({ text }) => text.replace(/[\s|,]/g, '') !== heading) : lines;
}

/** Each habit of writing boards gives the text as another list of words. */
export function* spellingsOf(lines: readonly Line[]): Iterable<Word[]> {
  // Where frogs are drawn as arrows, only one that stands apart joins two positions.
  const joins = lines.some(({ text }) => /[<←]/.test(text)) ? LONE_ARROW : ARROWS;
  const spell = (tidy: (text: string) => string, symbolsOf = (text: string): string[] => [...text]): Word[] =>
    lines.flatMap((line) =>
      tidy(line.text.replace(EMPTY_CELL, BLANK).replace(joins, ' ; '))
        .split(BREAKS)
        .filter(Boolean)
        .map((text) => ({ line, text, symbols: symbolsOf(text) })),
    );
  const asTyped = (text: string): string => text;
  yield spell(asTyped);
  // "2-2-1-3", "AAx/AoB/xBB"
  if (lines.some(({ text }) => /[-/.>]/.test(text))) yield spell((text) => text.replace(/[-/.>]/g, ' '));
  // "1 0 -1", "G1 G2 _ R1"
  yield spell(asTyped, (text) => [text]);
}

/**
 * Lines in which a blank is the empty pad, as in "WW WBB" or "W W   W B B", with the blank written out.
 * A blank at either end cannot be seen, so there the board comes out short.
 */
export function withBlanksWritten(lines: readonly Line[], frogs: number): Line[] {
  const fill = (run: string): string => {
    const solid = [...run.replaceAll(' ', '')];
    if (Math.abs(solid.length - frogs) > 1 || new Set(solid).size > 2) return run;
    const isSpacedOut = solid.length > 2 && run.split(/ +/).length === solid.length;
    return run.replace(/ +/g, (blanks) => BLANK.repeat(isSpacedOut ? blanks.length >> 1 : blanks.length));
  };
  const tally = new Map<string, number>();
  for (const symbol of lines.flatMap(({ text }) => text.match(/[^\s,|│]/gu) ?? []))
    tally.set(symbol, (tally.get(symbol) ?? 0) + 1);
  const commonest = [...tally].sort(([, one], [, other]) => other - one).slice(0, 2);
  const frog = `[${commonest.map(([symbol]) => `\\u{${symbol.codePointAt(0)?.toString(16)}}`).join('')}]`;
  const runs = new RegExp(`${frog}(?: {0,9}${frog})*`, 'gu');
  return lines.map((line) => ({ ...line, text: line.text.replace(runs, fill) }));
}
