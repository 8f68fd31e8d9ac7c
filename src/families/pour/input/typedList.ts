import { excerpt, fail, type NoteOf, ok, type Result } from '../../../core/result';
import { UNIT } from '../rules/amount';
import { MOST_VESSELS } from '../rules/setup';
import type { PourFaultWords } from '../words/faultWords';
import { UNITS } from './numerals';

type Read<Value> = Result<Value, NoteOf<PourFaultWords>>;

export interface Unit {
  readonly typed: string;
  /** Equal for spellings of the same unit: its place among the known ones, or else the word itself. */
  readonly kind: number | string;
}

/** A list of amounts as typed. Items are in the notation of ids: `2.5`, `d4`, `x`; or `full`. */
export interface TypedList {
  readonly items: string[];
  readonly units: Unit[];
}

const SEPARATOR =
  /^(?:[\s,;、。・·•|:/\\&+~_=\-()[\]{}<>「」『』【】〔〕〈〉《》"'“”‘’`\u2064]|\.(?!\d)|and\b|[とや和与及])+/i;
const WORD_END = /[\s,;、]/;
const NUMBER = /^(d ?)?(\d+(?:\.\d+)*|\.\d+)/i;
const FRACTION = /^(d?)(?:(\d+)[ \u2064]{1,2})?(\d+)⁄(\d+)/i;
const WILDCARD = /^(?:[?*×]|(?:[xyzn]|any)(?![a-z])|任意|不限|自由)/i;
const FULL_OR_EMPTY = /^(?:(full\b|満タン|満杯|満|装?满的?|いっぱい)|empty\b|空っぽ|空的?|から|カラ)/i;
const OTHER_UNIT = /^ ?(?!(?:and|any|full|empty)\b|[xyzdn](?!\p{L})|[とや和与及半満满空])(\p{L}+)/iu;
const TIMES = /^[x×*](\d+(?:\.\d+)?)/i;

/**
 * Reads amounts with any ordinary separators, brackets and units. `wildcards` admits "any amount", and `familiar`
 * is the units met in earlier fields.
 */
export function readList(typed: string, wildcards: boolean, familiar: readonly Unit[] = []): Read<TypedList> {
  const prepared = prepare(typed);
  if (!prepared.ok) return prepared;
  const list: TypedList = { items: [], units: [] };
  let rest = prepared.value;
  let numbers = 0;
  const take = (pattern: RegExp): RegExpExecArray | null => {
    const match = pattern.exec(rest);
    rest = rest.slice(match?.[0].length);
    return match;
  };
  /** The whole word in which this remainder of the text begins. */
  const wordAt = (remainder: string): string => {
    const before = prepared.value.slice(0, prepared.value.length - remainder.length);
    return excerpt((before.split(WORD_END).at(-1) ?? '') + remainder.split(WORD_END)[0]);
  };
  const takeUnit = (): void => {
    const kind = UNITS.findIndex((spelling) => spelling.test(rest));
    if (kind >= 0) list.units.push({ typed: take(UNITS[kind])?.[1] ?? '', kind });
    else if (OTHER_UNIT.test(rest)) {
      const word = take(OTHER_UNIT)?.[1] ?? '';
      list.units.push({ typed: word, kind: word.toLowerCase().replace(/s$/, '') });
    }
  };

  for (take(SEPARATOR); rest !== ''; take(SEPARATOR)) {
    const from = rest;
    if (take(WILDCARD)) {
      if (!wildcards)
        return fail(/^[x×*]\s*\d/i.test(from) ? ['badTimes', excerpt(typed.trim())] : ['unreadable', wordAt(from)]);
      list.items.push('x');
      continue;
    }
    const level = take(FULL_OR_EMPTY);
    if (level) {
      list.items.push(level[1] ? 'full' : '0');
      continue;
    }
    const fraction = take(FRACTION);
    const number = fraction ?? take(NUMBER);
    if (!number) return fail(['unreadable', wordAt(rest)]);
    let amount = fraction ? decimalOf(fraction) : number[2].replace(/^\./, '0.');
    if (amount === null) return fail(['inexactFraction', number[0].replace('\u2064', ' ')]);
    takeUnit();
    if (take(/^半/)) {
      amount += '.5';
      takeUnit();
    }
    numbers++;
    const times = Number(take(TIMES)?.[1] ?? 1);
    if (!Number.isInteger(times) || times < 1 || times > MOST_VESSELS) {
      return fail(['badTimes', excerpt(from.slice(0, from.length - rest.length))]);
    }
    list.items.push(...Array<string>(times).fill((number[1] ? 'd' : '') + amount));
  }

  const splitByComma = /\d+,\d+(?= ?\p{L})/u.exec(prepared.value);
  if (splitByComma && list.units.length > 1 && list.units.length < numbers)
    return fail(['unclearNumber', excerpt(splitByComma[0])]);

  // An unknown word passes for a unit only where it follows every number, and is met more than once.
  const timesMet = (units: readonly Unit[], { kind }: Unit): number =>
    units.filter((unit) => unit.kind === kind).length;
  const stray = list.units.find(
    (unit) =>
      typeof unit.kind === 'string' && (timesMet(list.units, unit) < numbers || numbers + timesMet(familiar, unit) < 2),
  );
  return stray ? fail(['unreadable', wordAt(prepared.value.slice(prepared.value.indexOf(stray.typed)))]) : ok(list);
}

function decimalOf([, , whole = '0', numerator, denominator]: RegExpExecArray): string | null {
  const thousandths = Number(whole) * UNIT + (Number(numerator) * UNIT) / Number(denominator);
  return Number.isInteger(thousandths) ? String(thousandths / UNIT) : null;
}

/** Settles what commas, slashes and minus signs mean, or says that it cannot be settled. */
function prepare(plain: string): Read<string> {
  const text = plain.replace(/\s+/g, ' ').trim();
  const negative = /(?:^|[,;([] ?|\d )(-\d[\d.]*)/.exec(text);
  if (negative) return fail(['negative', excerpt(negative[1])]);
  if (/\d\D*;.*\d/.test(text)) return settleSlashes(text.replace(/(\d),(?=\d)/g, '$1.'));

  const grouped = /\b\d{1,3}(?:,\d{3})+\b/.exec(text);
  const commasOnly = !/\d,? [^\d]*\d/.test(text);
  if (grouped && (!commasOnly || /,0\d\d/.test(grouped[0]))) return fail(['unclearNumber', excerpt(grouped[0])]);
  const marked = text.includes(',') && /\b\d{1,3} \d{3}\b|\d+·\d+/.exec(text);
  return marked ? fail(['unclearNumber', excerpt(marked[0])]) : settleSlashes(text);
}

/** A slash separates items, unless something else does: then `2 1/2` between commas is a fraction. */
function settleSlashes(text: string): Read<string> {
  const slashed = /\d{1,12}\/\d{1,12}/.exec(text);
  if (!slashed || !/\d(?:[^\d/]*[ ,;、][^\d/]*)\d/.test(text)) return ok(text);
  if (!/[,;、]/.test(text)) return fail(['unclearFraction', slashed[0]]);
  const improper = [...text.matchAll(/(\d{1,12})\/(\d{1,12})/g)].find(
    ([, top, bottom]) => Number(top) >= Number(bottom),
  );
  const unclear = improper ?? /\d{1,12}(?: and |と)\d{1,12}\/\d{1,12}/.exec(text);
  if (unclear) return fail(['unclearFraction', unclear[0]]);
  return ok(text.replace(/(\d)\/(?=\d)/g, '$1⁄').replace(/(\d)-(?=\d+⁄)/g, '$1 '));
}
