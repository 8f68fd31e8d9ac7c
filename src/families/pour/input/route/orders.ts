import { range } from '../../../../core/numbers';
import type { PourSetup } from '../../rules/setup';

/** For each column of a table, or each name in turn, the vessel that it stands for. */
export type Order = readonly number[];

/** Every order of four vessels. Of more vessels, the likeliest. */
const MOST_ORDERS = 24;

/** Vessels that start out alike. Nothing in a text could show that they are swapped. */
function areTwins({ vessels, start }: PourSetup, one: number, other: number): boolean {
  const traits = (vessel: number): string => [vessels[vessel].capacity, vessels[vessel].drinker, start[vessel]].join();
  return traits(one) === traits(other);
}

/** The usual order, and then the others that suit best, built up a column at a time. */
export function ordersOf(setup: PourSetup, usual: Order, suits: (column: number, vessel: number) => number): Order[] {
  const all = range(usual.length);
  let orders = [{ order: [] as Order, worth: 0 }];
  for (const column of all) {
    const worths = all.map((vessel) => suits(column, vessel));
    orders = orders
      .flatMap(({ order, worth }) =>
        all
          .filter((vessel) => !order.includes(vessel))
          .filter((vessel, index, free) => !free.slice(0, index).some((earlier) => areTwins(setup, earlier, vessel)))
          .map((vessel) => ({ order: [...order, vessel], worth: worth + worths[vessel] })),
      )
      .sort((one, other) => other.worth - one.worth)
      .slice(0, MOST_ORDERS);
  }
  return [usual, ...orders.map(({ order }) => order).filter((order) => order.join() !== usual.join())];
}

/** The order in which these amounts list the capacities; null if they are something else. */
export function orderOfCapacities({ vessels }: PourSetup, amounts: readonly number[]): Order | null {
  if (amounts.length !== vessels.length) return null;
  const order: number[] = [];
  for (const amount of amounts)
    order.push(vessels.findIndex(({ capacity }, vessel) => capacity === amount && !order.includes(vessel)));
  return order.includes(-1) ? null : order;
}

export function largestFirst({ vessels }: PourSetup): number[] {
  return range(vessels.length).sort((one, other) => vessels[other].capacity - vessels[one].capacity);
}
