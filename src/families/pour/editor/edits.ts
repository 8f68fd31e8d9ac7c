import { sum } from '../../../core/numbers';
import { type GoalWords, type PourFields, pourFieldsOf, readPourFields } from '../input/typed';
import { UNIT } from '../rules/amount';
import { type Goal, type PourSetup, usualStart, type Vessel, wantedAmounts } from '../rules/setup';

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
  const { setup: before, problem } = readPourFields(typed);
  if (!before) return typed;
  const [was, is] = [pourFieldsOf(before, words), pourFieldsOf(after, words)];
  const sameVessels = before.vessels.length === after.vessels.length;
  // A field that could not be read stands in the setup as blanks, which only a dial of its own fills.
  const isMistyped = {
    capacities: false,
    start: problem?.field === 'start' && sum(after.start) === 0,
    goal:
      before.goal.kind === 'each' && wantedAmounts(before.goal).length === 0 && wantedAmounts(after.goal).length === 0,
  };
  const kept = (field: keyof typeof isMistyped): string =>
    isMistyped[field] || (was[field] === is[field] && sameVessels) ? typed[field] : is[field];
  const staysUsual = typed.start === '' && usualStart(after.vessels, after.tap).join() === after.start.join();
  const growsWithVessel = typed.start === '' && was.start === is.start;
  return {
    ...typed,
    capacities: kept('capacities'),
    start: staysUsual || growsWithVessel ? '' : kept('start'),
    goal: kept('goal'),
  };
}
