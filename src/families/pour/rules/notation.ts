import { parseOptions } from '../../../core/options';
import { excerpt, fail, type NoteOf, ok, type Result, readEach } from '../../../core/result';
import type { PourFaultWords } from '../words/faultWords';
import { formatAmount, parseAmount, UNIT } from './amount';
import { FEWEST_VESSELS, type Goal, MOST_VESSELS, POUR_OPTIONS, type PourSetup, type Vessel } from './setup';

type Parsed<Value> = Result<Value, NoteOf<PourFaultWords>>;

export const MOST_CAPACITY = 1_000_000 * UNIT;

export function formatVessel({ capacity, drinker }: Vessel): string {
  return (drinker ? 'd' : '') + formatAmount(capacity);
}

export function formatGoal(goal: Goal): string {
  if (goal.kind === 'sum') return `sum-${formatAmount(goal.total)}`;
  if (goal.kind === 'each')
    return goal.amounts.map((amount) => (amount === null ? 'x' : formatAmount(amount))).join('-');
  return ['any', ...goal.amounts.toSorted((one, other) => one - other).map(formatAmount)].join('-');
}

export function formatPourId(setup: PourSetup): string {
  return [
    'pour',
    setup.vessels.map(formatVessel).join('-'),
    setup.start.map(formatAmount).join('-'),
    formatGoal(setup.goal),
    ...POUR_OPTIONS.filter((option) => setup[option]),
  ].join('_');
}

/** Reads the fields that follow `pour` in an id. */
export function parsePourFields(fields: readonly string[]): Parsed<PourSetup> {
  const [capacitiesField, startField, goalField, ...optionFields] = fields;
  if (!capacitiesField) return fail(['noCapacities']);
  if (!startField) return fail(['noStart']);
  if (!goalField) return fail(['noGoal']);
  const vessels = parseVessels(capacitiesField.split('-'));
  if (!vessels.ok) return vessels;
  const start = parseStart(startField.split('-'), vessels.value);
  if (!start.ok) return start;
  const goal = parseGoal(goalField.split('-'), vessels.value);
  if (!goal.ok) return goal;
  const options = parseOptions(optionFields, POUR_OPTIONS);
  if (!options.ok) return options;
  return ok({ vessels: vessels.value, start: start.value, goal: goal.value, ...options.value });
}

function amountIn(item: string, fault: 'badCapacity' | 'badStart' | 'badGoal'): Parsed<number> {
  const amount = parseAmount(item);
  return amount === null ? fail([fault, excerpt(item)]) : ok(amount);
}

export function parseVessels(items: readonly string[]): Parsed<Vessel[]> {
  if (items.length < FEWEST_VESSELS || items.length > MOST_VESSELS) return fail(['vesselCount', items.length]);
  return readEach(items, (item): Parsed<Vessel> => {
    const drinker = /^d\d/.test(item);
    const capacity = amountIn(drinker ? item.slice(1) : item, 'badCapacity');
    if (!capacity.ok) return capacity;
    if (capacity.value === 0) return fail(['zeroCapacity']);
    if (capacity.value > MOST_CAPACITY) return fail(['hugeCapacity', formatAmount(capacity.value)]);
    return ok({ capacity: capacity.value, drinker });
  });
}

export function parseStart(items: readonly string[], vessels: readonly Vessel[]): Parsed<number[]> {
  if (items.length !== vessels.length) return fail(['startCount', vessels.length, items.length]);
  return readEach(items, (item, vessel): Parsed<number> => {
    const amount = amountIn(item, 'badStart');
    const { capacity } = vessels[vessel];
    if (!amount.ok || amount.value <= capacity) return amount;
    return fail(['overfull', vessel + 1, formatAmount(capacity), formatAmount(amount.value)]);
  });
}

export function parseGoal(items: readonly string[], vessels: readonly Vessel[]): Parsed<Goal> {
  const [kind, ...rest] = items;
  if (kind === 'any' || kind === 'sum') {
    const amounts = readEach(rest, (item) => amountIn(item, 'badGoal'));
    if (!amounts.ok) return amounts;
    if (kind === 'sum') return rest.length === 1 ? ok({ kind, total: amounts.value[0] }) : fail(['sumCount']);
    if (rest.length === 0) return fail(['anyCount']);
    return ok({ kind, amounts: amounts.value.sort((one, other) => one - other) });
  }
  const amounts = readEach(
    items,
    (item): Parsed<number | null> => (item === 'x' ? ok(null) : amountIn(item, 'badGoal')),
  );
  if (!amounts.ok) return amounts;
  if (items.length !== vessels.length) return fail(['goalCount', vessels.length, items.length]);
  return ok({ kind: 'each', amounts: amounts.value });
}
