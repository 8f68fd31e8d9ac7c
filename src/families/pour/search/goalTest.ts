import type { Goal } from '../rules/setup';

/** Tests amounts, counted in units of `factor`, against a goal. It allocates nothing, as it runs millions of times. */
export function goalTest(goal: Goal, factor: number): (amounts: Int32Array) => boolean {
  if (goal.kind === 'sum') return (amounts) => totalOf(amounts) * factor === goal.total;
  const wanted = goal.amounts.map((amount) => (amount === null ? null : amount / factor));
  if (goal.kind === 'each') {
    return (amounts) => wanted.every((amount, vessel) => amount === null || amount === amounts[vessel]);
  }
  return (amounts) => {
    let claimed = 0;
    for (const amount of wanted) {
      let vessel = 0;
      while (vessel < amounts.length && (amounts[vessel] !== amount || claimed & (1 << vessel))) vessel++;
      if (vessel === amounts.length) return false;
      claimed |= 1 << vessel;
    }
    return true;
  };
}

function totalOf(amounts: Int32Array): number {
  let total = 0;
  for (const amount of amounts) total += amount;
  return total;
}
