import type { Line, Piece } from '../../../../core/route/reading';
import { ARROW } from '../../../../reader/lines';
import { UNIT } from '../../rules/amount';
import { ANY_UNIT } from '../numerals';

/** Numbers that stand together in a line: a position if there is one for each vessel. */
export interface Row extends Piece {
  readonly amounts: readonly number[];
}

const NUMBER = /\d+(?:\.\d+)?/g;
const UNIT_OR_AND = new RegExp(`(?<=\\d)${ANY_UNIT}|\\band\\b`, 'gi');
const WORD = /\p{L}{2,}/u;
/** No position has one of these inside it. A call such as "pour(1,2)" goes whole. */
const MOVE_MARK = new RegExp(
  `${ARROW.source}|>|\\b(?:pour|move|transfer)\\(\\d+, ?\\d+\\)|\\b(?:into|to|from)\\b|から|[へ倒到]`,
  'i',
);
const BRACKET = /[()[\]{}【】「」]/;
/** From the widest break to the narrowest. */
const SEPARATORS = [/[;。]|\\\\/, /[:=]/, /[|│]/, /[,、]\s/, /\t|\s\s/, /\s/];

export function amountsIn(text: string): number[] {
  return (text.match(NUMBER) ?? []).map((number) => Math.round(Number(number) * UNIT));
}

/** A unit or a single letter beside an amount is notation, and no word. */
export function wordsAmongAmounts(text: string): number {
  return text.replace(UNIT_OR_AND, ' ').split(WORD).length - 1;
}

/** Cuts text at ever narrower breaks until its parts hold `size` numbers, or no cut would help. */
function cut(text: string, size: number, acrossWords: boolean): string[] {
  const count = (part: string): number => part.match(NUMBER)?.length ?? 0;
  const numbers = count(text);
  if (numbers < 2) return numbers === 0 ? [] : [text];
  const inner = text.slice(text.search(/\d/), text.search(/\d\D*$/));
  const isParted = wordsAmongAmounts(inner) > 0;
  if (numbers === size && (acrossWords || !isParted)) return [text];

  const helps = (parts: string[]): boolean => parts.length > 1 && parts.some((part) => count(part) === size);
  const parts = BRACKET.test(text)
    ? text.split(BRACKET)
    : (SEPARATORS.map((mark) => text.split(mark)).find(helps) ??
      (isParted && text.replace(UNIT_OR_AND, ' ').split(WORD)));
  return parts ? parts.flatMap((part) => cut(part, size, acrossWords)) : [text];
}

/**
 * The positions in a line, and what looks like a botched one.
 * `acrossWords` admits "the big jug has 3 and the small jug has 1".
 */
export function rowsIn(line: Line, size: number, acrossWords: boolean): Row[] {
  const words = wordsAmongAmounts(line.text);
  const parts = line.text.split(MOVE_MARK).flatMap((part) => cut(part, size, acrossWords));
  const rows = parts.map((text): Row => ({ ...line, text, words, amounts: amountsIn(text) }));
  const isPosition = (row: Row): boolean => row.amounts.length === size;
  // Beside a position, other numbers tell of the move, unless arrows make a chain of them all.
  const isAnnotated = rows.filter(isPosition).length === 1 && !ARROW.test(line.text);
  if (isAnnotated) return rows.filter(isPosition);
  return rows.filter((row) => row.amounts.length >= Math.max(2, size - 1));
}
