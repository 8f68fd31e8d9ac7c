import { range } from '../../../../core/numbers';
import type { MoveWay } from '../../../../core/route/reading';
import { parseAmount, UNIT } from '../../rules/amount';
import type { PourSetup } from '../../rules/setup';
import { ANY_UNIT } from '../numerals';
import { largestFirst, type Order, ordersOf } from './orders';

/** One habit of naming vessels. */
export interface Naming {
  /** Finds its names, and those of the tap and the drain. */
  readonly names: RegExp;
  /** What the names may mean, the usual first. Each gives the vessels that answer to a name. */
  readonly keys: readonly { readonly way: MoveWay; readonly doubt: number; vesselsOf(name: string): number[] }[];
}

export const TAP = /\b(?:tap|faucet|fountain|pump|well|river|lake)\b|蛇口|水道|水龙头/i;
export const DRAIN = /\b(?:drain|sink|ground)\b|流し|水槽/i;

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth'];
const NTH = `(?:${ORDINALS.join('|')}) |第\\d个|\\d(?:つ|番)目の`;
const TUB = '\\b(?:tub|barrel|cask)\\b|[桶樽]';
const LETTERS = ['abcdefgh', 'xyz', '甲乙丙丁'];
/** An "a" before a noun or a number is the article. */
const LETTER = "(?<![a-z\\d]'?)(?!a (?!(?:in|to|into|from|with|and|out|[a-h])\\b)\\w)[a-hx-z](?!'?[a-z])|[甲乙丙丁]";
const SIZES = [/^l$|large|big|大/i, /^m$|middle|medium|中/i, /^s$|small|little|小/i];
const SIZE =
  "\\b(?:large|big|middle|medium|small|little)[a-z]{0,4}|(?<![\\d’'] ?)\\b[lms]\\b|[大小]|(?<![桶杯瓶壶器罐子の])中";

function finder(source: string): RegExp {
  return new RegExp(`${source}|${TAP.source}|${DRAIN.source}`, 'gi');
}

/** Counted from 0: "second", "第2个" and "2" all give 1. */
function placeOf(name: string): number {
  const word = ORDINALS.indexOf(name.trim().toLowerCase());
  return word < 0 ? Number(/\d+/.exec(name)?.[0]) - 1 : word;
}

export function namingsOf(setup: PourSetup): Naming[] {
  const { vessels } = setup;
  const listed = range(vessels.length);
  const bySize = largestFirst(setup);
  const isSorted = (column: number, vessel: number): number =>
    Number(bySize[column] === vessel || bySize.at(-1 - column) === vessel);
  const orders = ordersOf(setup, listed, isSorted);
  const doubtOf = (order: Order): number =>
    [bySize.join(), bySize.toReversed().join()].includes(order.join()) ? 1 : 2;
  const inAnyOrder = (way: MoveWay, place: (name: string) => number): Naming['keys'] =>
    orders.map((order, rank) => ({
      way,
      doubt: rank > 0 ? doubtOf(order) : 0,
      vesselsOf: (name) => order.filter((_, index) => index === place(name)),
    }));

  function byCapacity(name: string): number[] {
    const [nth = ''] = new RegExp(`^(?:${NTH})`, 'i').exec(name) ?? [];
    const [number] = /[\d.]+/.exec(name.slice(nth.length)) ?? [];
    if (!number) return bySize.slice(0, 1);
    const alike = listed.filter((vessel) => vessels[vessel].capacity === parseAmount(number));
    return nth && alike.length > 1 ? alike.filter((_, index) => index === placeOf(nth)) : alike;
  }

  function bySizeWord(name: string): number[] {
    return [bySize.slice(0, 1), bySize.slice(1, -1), bySize.slice(-1)][SIZES.findIndex((size) => size.test(name))];
  }

  const number = vessels.every(({ capacity }) => capacity % UNIT === 0) ? '\\d+' : '\\d+(?:\\.\\d+)?';
  const letterPlace = (name: string): number =>
    Math.max(...LETTERS.map((letters) => letters.indexOf(name.toLowerCase())));
  return [
    {
      names: finder(`(?:${NTH})?${number}(?:${ANY_UNIT})?(?:[ の的]?[水油大小]?(?:${TUB}))?|${TUB}`),
      keys: [{ way: 'byCapacity', doubt: 0, vesselsOf: byCapacity }],
    },
    {
      names: finder(`\\d+|\\b(?:${ORDINALS.join('|')})\\b(?= (?:jug|can|bucket|vessel|one|to|into))`),
      keys: [...inAnyOrder('fromOne', placeOf), ...inAnyOrder('fromZero', (name) => placeOf(name) + 1)],
    },
    { names: finder(LETTER), keys: inAnyOrder('byLetter', letterPlace) },
    { names: finder(SIZE), keys: [{ way: 'bySize', doubt: 0, vesselsOf: bySizeWord }] },
  ];
}
