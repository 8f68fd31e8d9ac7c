import { sum } from '../../../core/numbers';
import { excerpt, fail, type NoteOf, ok, type Result } from '../../../core/result';
import { LONGEST_FIELD, plainText } from '../../../core/text';
import { formatAmount, UNIT } from '../rules/amount';
import { formatGoal, formatVessel, parseGoal, parseStart, parseVessels } from '../rules/notation';
import type { Goal, PourSetup, Vessel } from '../rules/setup';
import { usualStart } from '../rules/setup';
import type { PourFaultWords } from '../words/faultWords';
import {
  equalShares,
  forEachVessel,
  inNamedVessels,
  partsIn,
  placedByName,
  withFull,
  withoutCapacities,
} from './typedAmounts';
import { readList, type Unit } from './typedList';
import { type Reworded, reworded } from './typedWords';

type Fault = NoteOf<PourFaultWords>;
type Read<Value> = Result<Value, Fault>;

/** The editor's fields, as typed. */
export interface PourFields {
  readonly capacities: string;
  readonly start: string;
  readonly goal: string;
  readonly tap: boolean;
  readonly drain: boolean;
}

export interface PourReading {
  /** As much as was understood, with blanks for the rest; null if not even the vessels were. */
  readonly setup: PourSetup | null;
  /** The unit that the amounts were given in, as it was typed. */
  readonly unit?: string;
  readonly problem: { readonly field: 'capacities' | 'start' | 'goal'; readonly fault: Fault } | null;
}

/** An item of a goal that is a lone dash or underscore, or left out between two commas. */
const PLACEHOLDER = /(?<=^|[,、;] ?)-(?= ?(?:[,、;]|$))|(?<!\d)_(?!\d)|(?<=, ?)(?=,)/g;

const GOAL_WORDS = {
  any: /^\s*(?:any|どれか|任意)(?!\s*[,、;])\s*[-:]?/i,
  sum: /^\s*(?:sum|total|合計|合计|总量|总和)\s*[-:=]?/i,
};
const HALF = /^\s*(?:half|半分|一半)\s*$/i;
/** "2 x 4" may be two 4s, or three amounts of which the middle one is free. */
const SPACED_TIMES = /^\s*[\d.]+ [x*] [\d.]+\s*$|,.*\d [x*] \d|\d [x*] \d.*,/i;
const EACH = /\b(?:in each|each|apiece)\b|ずつ|各人?|每人|每份/i;

/** What a goal of these kinds begins with in a field, in the player's language. */
export type GoalWords = Readonly<Record<'any' | 'sum', string>>;

export function readPourFields(fields: PourFields): PourReading {
  const { tap, drain } = fields;
  const units: Unit[] = [];
  const isInSho = [fields.capacities, fields.start, fields.goal].some((field) =>
    /[\d一二三四五六七八九十０-９]升/.test(field),
  );
  let vesselNames: readonly string[] = [];

  function wordsOff(typed: string): Read<Reworded> {
    return typed.length > LONGEST_FIELD ? fail(['textTooLong', LONGEST_FIELD]) : ok(reworded(typed, isInSho));
  }

  /** All three fields must agree on their unit. */
  function itemsOf(text: string, wildcards = false): Read<string[]> {
    const list = readList(text, wildcards, units);
    if (!list.ok) return list;
    units.push(...list.value.units);
    const odd = units.find((unit) => unit.kind !== units[0].kind);
    return odd ? fail(['unitsDiffer', units[0].typed, odd.typed]) : ok(list.value.items);
  }

  /** The items of a start or a goal, in the order of the vessels. */
  function amountsOf({ list, names }: Reworded, vessels: readonly Vessel[], unnamed: '0' | 'x'): Read<string[]> {
    const placedByCapacity = inNamedVessels(list, vessels, unnamed);
    const bare = withoutCapacities(placedByCapacity ?? forEachVessel(list, vessels.length), vessels);
    const items = bare.ok ? itemsOf(bare.value, unnamed === 'x') : bare;
    const placed = items.ok ? placedByName(items.value, names, vesselNames, unnamed) : items;
    return placed.ok ? withFull(placed.value, vessels) : placed;
  }

  function readVessels(): Read<Vessel[]> {
    const text = wordsOff(fields.capacities);
    if (!text.ok) return text;
    const items = itemsOf(text.value.list);
    if (!items.ok) return items;
    const { names } = text.value;
    vesselNames = names.length === items.value.length ? names : items.value.map(() => '');
    return items.value.length === 0 ? fail(['noCapacities']) : parseVessels(items.value);
  }

  function readStart(vessels: readonly Vessel[]): Read<number[]> {
    const text = wordsOff(fields.start);
    const items = text.ok ? amountsOf(text.value, vessels, '0') : text;
    if (!items.ok) return items;
    return items.value.length === 0 ? ok(usualStart(vessels, tap)) : parseStart(items.value, vessels);
  }

  function readGoal(vessels: readonly Vessel[], total: number): Read<Goal> {
    const plain = plainText(fields.goal.slice(0, LONGEST_FIELD + 1));
    const parts = partsIn(plain);
    if (total === 0 && (parts || EACH.test(plain))) return fail(['nothingToShare']);
    if (HALF.test(plain)) return fail(['unclearHalf']);
    if (SPACED_TIMES.test(plain)) return fail(['unclearTimes', excerpt(plain.trim())]);
    if (parts && total % parts !== 0) return fail(['unevenParts', formatAmount(total), parts]);
    if (parts) return ok({ kind: 'any', amounts: Array<number>(parts).fill(total / parts) });
    const kind = (['any', 'sum'] as const).find((name) => GOAL_WORDS[name].test(plain));
    const text = wordsOff(
      fields.goal.length > LONGEST_FIELD || !kind ? fields.goal : plain.replace(GOAL_WORDS[kind], ''),
    );
    if (!text.ok) return text;
    const list = text.value.list.replace(PLACEHOLDER, '?').replace(EACH, ' ');
    // Beside capacities that are written so, a lone "0,5" or "3/4" may well be one amount.
    const [pair, mark] = /^\s*\d+([,/])\d+\s*$/.exec(list) ?? [];
    const isUnclear =
      vessels.some(({ capacity }) => capacity % UNIT !== 0) && (mark === '/' || fields.capacities.includes(';'));
    if (pair && isUnclear) return fail([mark === '/' ? 'unclearFraction' : 'unclearNumber', pair.trim()]);

    const listed = kind ? itemsOf(list) : amountsOf({ ...text.value, list }, vessels, 'x');
    const isShare = listed.ok && listed.value.length === 1 && EACH.test(text.value.list);
    const items = isShare ? equalShares(listed.value[0], total, vessels.length) : listed;
    if (!items.ok) return items;
    if (kind) return parseGoal([kind, ...items.value], vessels);
    if (items.value.length === 0) return fail(['noGoal']);
    const meansAnywhere = items.value.length < vessels.length && !items.value.includes('x');
    return parseGoal(meansAnywhere ? ['any', ...items.value] : items.value, vessels);
  }

  const vessels = readVessels();
  if (!vessels.ok) return { setup: null, problem: { field: 'capacities', fault: vessels.fault } };
  const start = readStart(vessels.value);
  const goal = readGoal(vessels.value, start.ok ? sum(start.value) : 0);
  const setup: PourSetup = {
    vessels: vessels.value,
    start: start.ok ? start.value : vessels.value.map(() => 0),
    goal: goal.ok ? goal.value : { kind: 'each', amounts: vessels.value.map(() => null) },
    tap,
    drain,
  };
  const unit = units[0]?.typed;
  if (!start.ok) return { setup, unit, problem: { field: 'start', fault: start.fault } };
  return { setup, unit, problem: goal.ok ? null : { field: 'goal', fault: goal.fault } };
}

function typedGoal(goal: Goal, words: GoalWords): string {
  const items = formatGoal(goal).replaceAll('x', '?').split('-');
  return goal.kind === 'each' ? items.join(', ') : `${words[goal.kind]} ${items.slice(1).join(', ')}`;
}

export function pourFieldsOf({ vessels, start, goal, tap, drain }: PourSetup, words: GoalWords, unit = ''): PourFields {
  const suffix = unit.replace(/^(?=[a-z])/i, ' ');
  const capacities = vessels.map((vessel) => formatVessel(vessel) + suffix).join(', ');
  return { capacities, start: start.map(formatAmount).join(', '), goal: typedGoal(goal, words), tap, drain };
}
