import { sum } from '../../../core/numbers';
import { type GoalWords, type PourFields, pourFieldsOf, readPourFields } from '../input/typed';
import { UNIT } from '../rules/amount';
import { type Goal, type PourSetup, type Vessel, wantedAmounts } from '../rules/setup';

/** A start above the new capacity comes down with it. */
export function withVessel(setup: PourSetup, index: number, vessel: Vessel): PourSetup {
  const start = setup.start.with(index, Math.min(setup.start[index], vessel.capacity));
  return { ...setup, vessels: setup.vessels.with(index, vessel), start };
}

export function withAnotherVessel(setup: PourSetup): PourSetup {
  const { vessels, start, goal } = setup;
  const capacity = Math.max(UNIT, vessels[vessels.length - 1].capacity - UNIT);
  const longer: Goal = goal.kind === 'each' ? { ...goal, amounts: [...goal.amounts, null] } : goal;
  return { ...setup, vessels: [...vessels, { capacity, drinker: false }], start: [...start, 0], goal: longer };
}

export function withoutVessel(setup: PourSetup, index: number): PourSetup {
  const { vessels, start, goal } = setup;
  const shorter: Goal = goal.kind === 'each' ? { ...goal, amounts: goal.amounts.toSpliced(index, 1) } : goal;
  return { ...setup, vessels: vessels.toSpliced(index, 1), start: start.toSpliced(index, 1), goal: shorter };
}

/** What the goal asks of a vessel: its own amount, or the one amount of a goal that names no vessel. */
export function wantedOf({ goal }: PourSetup, vessel: number): number | null {
  if (goal.kind === 'each') return goal.amounts[vessel];
  const amounts = wantedAmounts(goal);
  return (amounts.length === 1 ? amounts[0] : amounts.at(vessel)) ?? null;
}

/** Null leaves the vessel free. One of several amounts can be changed only by giving each to a vessel. */
export function withWanted(setup: PourSetup, vessel: number, amount: number | null): PourSetup {
  const { goal } = setup;
  if (amount !== null && goal.kind === 'sum') return { ...setup, goal: { ...goal, total: amount } };
  if (amount !== null && goal.kind === 'any' && goal.amounts.length === 1)
    return { ...setup, goal: { ...goal, amounts: [amount] } };
  const amounts = setup.vessels.map((_, other) => (other === vessel ? amount : wantedOf(setup, other)));
  return { ...setup, goal: { kind: 'each', amounts } };
}

/** Carries the goal's amounts over to another kind of goal. */
export function withGoalKind(setup: PourSetup, kind: Goal['kind']): PourSetup {
  const named = wantedAmounts(setup.goal).filter((amount) => amount > 0);
  const amounts = named.length > 0 ? named : [UNIT];
  const goals: Record<Goal['kind'], Goal> = {
    each: { kind: 'each', amounts: setup.vessels.map((_, vessel) => amounts.at(vessel) ?? null) },
    any: { kind: 'any', amounts },
    sum: { kind: 'sum', total: sum(amounts) },
  };
  return { ...setup, goal: goals[kind] };
}

/** The fields after an edit on the board. Text that the edit does not touch stays as typed, and so does mistyped text. */
export function fieldsAfter(typed: PourFields, after: PourSetup, words: GoalWords): PourFields {
  const { setup: before, unit, problem } = readPourFields(typed);
  if (!before) return typed;
  const [was, is] = [pourFieldsOf(before, words, unit), pourFieldsOf(after, words, unit)];
  const sameVessels = before.vessels.length === after.vessels.length;
  // A field that could not be read stands in the setup as blanks, which only a control of its own fills.
  const isMistyped = {
    capacities: false,
    start: problem?.field === 'start' && sum(after.start) === 0,
    goal:
      before.goal.kind === 'each' && wantedAmounts(before.goal).length === 0 && wantedAmounts(after.goal).length === 0,
  };
  const kept = (field: keyof typeof isMistyped): string =>
    isMistyped[field] || (was[field] === is[field] && sameVessels) ? typed[field] : is[field];
  // A blank start stays blank, and so follows the vessels, until the start itself is changed.
  const staysBlank = typed.start.trim() === '' && (was.capacities !== is.capacities || was.start === is.start);
  return {
    ...typed,
    capacities: kept('capacities'),
    start: staysBlank ? '' : kept('start'),
    goal: kept('goal'),
  };
}
