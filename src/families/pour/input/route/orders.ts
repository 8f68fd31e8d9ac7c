import { range } from '../../../../core/numbers';
import type { PourSetup } from '../../rules/setup';

/** For each column of a table, or each name in turn, the vessel that it stands for. */
export type Order = readonly number[];

/** Enough for every order of five vessels. */
const MOST_ORDERS = 120;

/** Vessels that start out alike. Nothing in a text could show that they are swapped. */
function areTwins({ vessels, start }: PourSetup, one: number, other: number): boolean {
  const traits = (vessel: number): string => [vessels[vessel].capacity, vessels[vessel].drinker, start[vessel]].join();
  return traits(one) === traits(other);
}

/** The usual order, then the orders by size, then the others. */
export function ordersOf(setup: PourSetup, usual: Order): Order[] {
  const all = range(usual.length);
  let orders: Order[] = [[]];
  for (const _ of all) {
    orders = orders.slice(0, MOST_ORDERS).flatMap((order) =>
      all
        .filter((vessel) => !order.includes(vessel))
        .filter((vessel, index, free) => !free.slice(0, index).some((earlier) => areTwins(setup, earlier, vessel)))
        .map((vessel) => [...order, vessel]),
    );
  }
  const smallestFirst = all.toSorted((one, other) => setup.vessels[one].capacity - setup.vessels[other].capacity);
  return [
    ...new Map([usual, largestFirst(setup), smallestFirst, ...orders].map((order) => [order.join(), order])).values(),
  ];
}

/** 0 for the usual order, which `ordersOf` gives first; 1 for an order by size; 2 for any other. */
export function rarityOf({ vessels }: PourSetup, order: Order, rank: number): number {
  const slopes = new Set(
    order.slice(1).map((vessel, at) => Math.sign(vessels[vessel].capacity - vessels[order[at]].capacity)),
  );
  return rank === 0 ? 0 : 1 + Number(slopes.has(1) && slopes.has(-1));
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
