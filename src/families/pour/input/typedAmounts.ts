import { excerpt, fail, type NoteOf, ok, type Result } from '../../../core/result';
import { formatAmount, parseAmount } from '../rules/amount';
import type { Vessel } from '../rules/setup';
import type { PourFaultWords } from '../words/faultWords';
import { ANY_UNIT, withDigits } from './numerals';

type Read<Value> = Result<Value, NoteOf<PourFaultWords>>;

const OVER_CAPACITY = /(\d+(?:\.\d+)?) ?\/ ?(\d+(?:\.\d+)?)/g;
const LETTERS = 'abcdefgh';

/** Turns "[1/4], [3/5]" into "[1], [3]", where the second numbers are the capacities. */
export function withoutCapacities(list: string, vessels: readonly Vessel[]): Read<string> {
  const pairs = [...list.matchAll(OVER_CAPACITY)];
  if (pairs.length !== vessels.length || /\/ ?[\d.]+ ?\//.test(list)) return ok(list);
  const stray = pairs.find(([, , under], vessel) => parseAmount(under) !== vessels[vessel].capacity);
  if (!stray) return ok(list.replace(OVER_CAPACITY, '$1'));
  // Brackets round each pair show that it is no plain fraction.
  return list.includes(`[${stray[0]}]`) ? fail(['unclearFraction', stray[0]]) : ok(list);
}

/** Spells "both empty" and "全部满" out for each vessel. */
export function forEachVessel(list: string, vessels: number): string {
  const [, level] = /^\s*(?:all|both|全部|全て|すべて|両方|都)\s*(\D+)$/i.exec(list) ?? [];
  return level ? `${level}, `.repeat(vessels) : list;
}

/** "4 L in the 5 L jug" and "5升枡に4升", once their nouns and articles are gone. */
const IN_A_VESSEL = [
  new RegExp(`^(?<amount>[\\d.]+(?:${ANY_UNIT})?) +in +(?<capacity>[\\d.]+)(?:${ANY_UNIT})?$`, 'i'),
  new RegExp(`^(?<capacity>[\\d.]+)(?:${ANY_UNIT})? *[に里中]有? *(?<amount>[\\d.]+(?:${ANY_UNIT})?)$`, 'i'),
];

/** Turns "4 in 5" into an amount for each vessel. Null unless every item names one vessel by its capacity. */
export function inNamedVessels(list: string, vessels: readonly Vessel[], otherwise: string): string | null {
  const amounts = vessels.map(() => otherwise);
  for (const item of list.split(/[,、;と]|\band\b/)) {
    const { amount, capacity = '' } = IN_A_VESSEL.map((form) => form.exec(item.trim())).find(Boolean)?.groups ?? {};
    const [vessel, ...others] = [...vessels.keys()].filter((one) => vessels[one].capacity === parseAmount(capacity));
    if (vessel === undefined || others.length > 0 || amounts[vessel] !== otherwise) return null;
    amounts[vessel] = amount;
  }
  return amounts.join(', ');
}

/** Puts "B=2, A=7" in the vessels' order. A vessel that is not named gets `otherwise`. */
export function placedByName(
  items: readonly string[],
  names: readonly string[],
  vesselNames: readonly string[],
  otherwise: string,
): Read<readonly string[]> {
  if (names.length !== items.length || names.length === 0) return ok(items);
  const placeOf = (name: string): number => {
    if (vesselNames.includes(name)) return vesselNames.indexOf(name);
    const isUsual = vesselNames.every((known) => known === '') && name.length === 1;
    return isUsual ? Math.max(LETTERS.indexOf(name), '12345678'.indexOf(name)) : -1;
  };
  const places = names.map(placeOf);
  const stranger = places.findIndex(
    (place, index) => place < 0 || place >= vesselNames.length || places.indexOf(place) < index,
  );
  if (stranger < 0) return ok(vesselNames.map((_, vessel) => items[places.indexOf(vessel)] ?? otherwise));
  // Names that the capacities lack say nothing of the order, and a lone one is a caption, as in "Goal: 4".
  const areLabels =
    vesselNames.every((known) => known === '') && (items.length === vesselNames.length || names[0].length > 1);
  return areLabels ? ok(items) : fail(['unknownVessel', excerpt(names[stranger].toUpperCase())]);
}

/** Gives each "full" the capacity of its vessel. */
export function withFull(items: readonly string[], vessels: readonly Vessel[]): Read<string[]> {
  if (items.includes('full') && items.length !== vessels.length) return fail(['unclearFull']);
  return ok(items.map((item, vessel) => (item === 'full' ? formatAmount(vessels[vessel].capacity) : item)));
}

/** "3 each" divides all that there is. */
export function equalShares(share: string, total: number, vessels: number): Read<string[]> {
  const count = total / (parseAmount(share) ?? Number.NaN);
  if (Number.isInteger(count) && count > 0 && count <= vessels) return ok(Array<string>(count).fill(share));
  return fail(['unevenShares', formatAmount(total), excerpt(share)]);
}

const NAMED_PARTS = [
  /^(?:halves|half each|半分ずつ|平分|对半分?)$/,
  /^(?:thirds|a third each)$/,
  /^(?:quarters|fourths|a quarter each)$/,
];
/** Some of these count with a kanji that stands for a number only here. */
const COUNTED_PARTS =
  /^(\d) equal (?:parts|shares|portions|amounts|halves)$|^(?:平均?|等)?(?:分[成为])?([\d一二三四五六七八两])(?:つに|人で)?(?:等分|等份|份|人平分)(?:する)?$/;

/** Into how many equal shares "thirds", "two equal parts" or "三等分" divides all that there is. Null for other text. */
export function partsIn(goal: string): number | null {
  const text = withDigits(goal.toLowerCase().trim()).replace(
    /^(?:(?:divide|split|share) (?:it )?)?(?:in(?:to)? )?|[.。]$/g,
    '',
  );
  const named = NAMED_PARTS.findIndex((name) => name.test(text));
  if (named >= 0) return named + 2;
  const [, english, count = english] = COUNTED_PARTS.exec(text) ?? [];
  return count ? Number(withDigits(`${count}个`).slice(0, -1)) : null;
}
