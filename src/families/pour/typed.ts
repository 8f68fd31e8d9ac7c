import { fail, type NoteOf, ok, type Result } from '../../core/result';
import { LONGEST_FIELD, plainText } from '../../core/text';
import { formatAmount, UNIT } from './amount';
import type { PourFaultWords } from './faultWords';
import { formatGoal, formatVessel, parseGoal, parseStart, parseVessels } from './notation';
import type { Goal, PourSetup, Vessel } from './setup';
import { readList, type Unit } from './typedList';

type Fault = NoteOf<PourFaultWords>;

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
  readonly problem: { readonly field: 'capacities' | 'start' | 'goal'; readonly fault: Fault } | null;
}

/** An item of a goal that is a lone dash or underscore, or left out between two commas. */
const PLACEHOLDER = /(?<=^|[,、;] ?)-(?= ?(?:[,、;]|$))|(?<!\d)_(?!\d)|(?<=, ?)(?=,)/g;

const GOAL_WORDS = {
  any: /^\s*(?:any|どれか|任意)\s*-?/i,
  sum: /^\s*(?:sum|total|合計|合计|总量|总和)\s*-?/i,
};

export function readPourFields(fields: PourFields): PourReading {
  const { tap, drain } = fields;
  const units: Unit[] = [];

  /** All three fields must agree on their unit. */
  function itemsOf(text: string, wildcards = false): Result<string[], Fault> {
    if (text.length > LONGEST_FIELD) return fail(['textTooLong', LONGEST_FIELD]);
    const list = readList(text, wildcards, units);
    if (!list.ok) return list;
    units.push(...list.value.units);
    const odd = units.find((unit) => unit.kind !== units[0].kind);
    return odd ? fail(['unitsDiffer', units[0].typed, odd.typed]) : ok(list.value.items);
  }

  function readVessels(): Result<Vessel[], Fault> {
    const items = itemsOf(fields.capacities);
    if (!items.ok) return items;
    return items.value.length === 0 ? fail(['noCapacities']) : parseVessels(items.value);
  }

  function readStart(vessels: readonly Vessel[]): Result<number[], Fault> {
    const items = itemsOf(fields.start);
    if (!items.ok) return items;
    return items.value.length === 0 ? ok(usualStart(vessels, tap)) : parseStart(items.value, vessels);
  }

  function readGoal(vessels: readonly Vessel[]): Result<Goal, Fault> {
    if (fields.goal.length > LONGEST_FIELD) return fail(['textTooLong', LONGEST_FIELD]);
    const text = plainText(fields.goal).replace(PLACEHOLDER, '?');
    // Beside capacities that are written so, a lone "0,5" or "3/4" may well be one amount.
    const [pair, mark] = /^\s*\d+([,/])\d+\s*$/.exec(text) ?? [];
    const isUnclear =
      vessels.some(({ capacity }) => capacity % UNIT !== 0) && (mark === '/' || fields.capacities.includes(';'));
    if (pair && isUnclear) return fail([mark === '/' ? 'unclearFraction' : 'unclearNumber', pair.trim()]);
    const kind = (['any', 'sum'] as const).find((name) => GOAL_WORDS[name].test(text));
    const items = itemsOf(kind ? text.replace(GOAL_WORDS[kind], '') : text, !kind);
    if (!items.ok) return items;
    if (kind) return parseGoal([kind, ...items.value], vessels);
    if (items.value.length === 0) return fail(['noGoal']);
    const meansAnywhere = items.value.length < vessels.length && !items.value.includes('x');
    return parseGoal(meansAnywhere ? ['any', ...items.value] : items.value, vessels);
  }

  const vessels = readVessels();
  if (!vessels.ok) return { setup: null, problem: { field: 'capacities', fault: vessels.fault } };
  const start = readStart(vessels.value);
  const goal = readGoal(vessels.value);
  const setup: PourSetup = {
    vessels: vessels.value,
    start: start.ok ? start.value : vessels.value.map(() => 0),
    goal: goal.ok ? goal.value : { kind: 'each', amounts: vessels.value.map(() => null) },
    tap,
    drain,
  };
  if (!start.ok) return { setup, problem: { field: 'start', fault: start.fault } };
  return { setup, problem: goal.ok ? null : { field: 'goal', fault: goal.fault } };
}

/** What a blank start means: the first vessel is full, or with a tap all are empty. */
export function usualStart(vessels: readonly Vessel[], tap: boolean): number[] {
  return vessels.map(({ capacity }, vessel) => (vessel === 0 && !tap ? capacity : 0));
}

export function typedGoal(goal: Goal): string {
  return formatGoal(goal)
    .replace(/^(any|sum)-/, '$1 ')
    .replaceAll('-', ', ')
    .replaceAll('x', '?');
}

export function pourFieldsOf({ vessels, start, goal, tap, drain }: PourSetup): PourFields {
  const capacities = vessels.map(formatVessel).join(', ');
  return { capacities, start: start.map(formatAmount).join(', '), goal: typedGoal(goal), tap, drain };
}
