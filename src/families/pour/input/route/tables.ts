import { range, sum } from '../../../../core/numbers';
import type { Position } from '../../../../core/puzzle';
import { excerpt, fail, ok, type Result } from '../../../../core/result';
import type { Convention, Line, Reading } from '../../../../core/route/reading';
import { formatAmount } from '../../rules/amount';
import type { PourPuzzle } from '../../rules/puzzle';
import type { PourSetup } from '../../rules/setup';
import { layoutsOf } from './layouts';
import { type Order, ordersOf, rarityOf } from './orders';
import type { Row } from './rows';

/** The text as a list of positions: in each layout, with the vessels in each order. */
export function* pourTableReadings({ setup }: PourPuzzle, lines: readonly Line[]): Iterable<Reading<Row>> {
  for (const { rows, isTurned, heading } of layoutsOf(setup, lines)) {
    const conventions = ordersOf(setup, heading ?? range(setup.vessels.length)).map((order, rank): Convention<Row> => {
      const isListed = order.every((vessel, column) => vessel === column);
      return {
        way: isTurned ? 'columns' : isListed ? 'positions' : 'otherOrder',
        rarity: rarityOf(setup, order, rank) + Number(isTurned),
        arrive: (row) => positionOf(setup, row, order),
      };
    });
    yield { kind: 'positions', pieces: rows, conventions };
  }
}

function positionOf(setup: PourSetup, { line, text, amounts }: Row, order: Order): Result<Position[]> {
  const { vessels, start, tap, drain } = setup;
  if (amounts.length !== vessels.length) {
    const hasLetters = /\p{L}/u.test(text);
    return fail(
      hasLetters
        ? ['routeUnreadable', line, excerpt(text.trim())]
        : ['routeCount', line, amounts.length, vessels.length],
    );
  }
  if (!tap && !drain && sum(amounts) !== sum(start)) {
    return fail(['routeTotal', line, formatAmount(sum(amounts)), formatAmount(sum(start))]);
  }
  const position = vessels.map((_, vessel) => amounts[order.indexOf(vessel)]);
  const over = position.findIndex((amount, vessel) => amount > vessels[vessel].capacity);
  if (over < 0) return ok([position]);
  return fail(['routeOverfull', line, over + 1, formatAmount(vessels[over].capacity), formatAmount(position[over])]);
}
