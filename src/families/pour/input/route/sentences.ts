// What a sentence says of a pour besides its two ends.
import type { WrittenMove } from '../../../../core/route/moveText';
import { parseAmount } from '../../rules/amount';
import { ANY_UNIT } from '../numerals';

const NUMBER = '(?<![\\d.])(\\d{1,9}(?:\\.\\d{1,3})?)';
const AMOUNT_POURED = new RegExp(
  [
    `\\b(?:pour|transfer|tip|move)\\w{0,3} (?:[a-z]+ ){0,2}${NUMBER}(?:${ANY_UNIT})?(?: of \\w+)? from .{1,40} (?:in)?to `,
    `[へに]${NUMBER}${ANY_UNIT}(?:を|だけ)?[注移入]`,
    `[里中](?:剩[下余]?)?的${NUMBER}${ANY_UNIT}[水油酒]?倒`,
  ].join('|'),
  'i',
);
const HALF = /\b(?:pour|transfer|tip|move)\w{0,3} (?:exactly )?half\b(?! an?\b)|半分(?:を|だけ)|一半[水油酒]?倒/i;
const AMOUNT_HELD = new RegExp(`(?:\\b(?:the|those|these|remaining) |(?:残り|残った|剩[下余]?)[の的]?)${NUMBER}`, 'i');
const TOPS_UP = /\btop (?:up|off)|[倒灌加]满/i;

/** How much is said to be poured out of a vessel that holds `held`. */
export function amountSaid(text: string, held: number): number | null {
  if (HALF.test(text)) return held / 2;
  return parseAmount(AMOUNT_POURED.exec(text)?.slice(1).find(Boolean) ?? '');
}

/** The 2 of "pour the 2 gallons into the jug", where that stands for the source. */
export function amountHeldIn({ text, from }: WrittenMove): number | null {
  const [, number] = AMOUNT_HELD.exec(text) ?? [];
  return number && Number.parseFloat(from ?? '') === Number(number) ? parseAmount(number) : null;
}

/** In "fill the 5 and top off the 3" the oil may come from the 5, and not the tap. Empty if no move is of that kind. */
export function withTopUpsPoured(moves: readonly WrittenMove[]): WrittenMove[] {
  const poured = moves.map((move, index) => {
    const last = moves[index - 1];
    return move.from === 'tap' && last?.from === 'tap' && TOPS_UP.test(move.text) ? { ...move, from: last.to } : move;
  });
  return poured.some((move, index) => move !== moves[index]) ? poured : [];
}
