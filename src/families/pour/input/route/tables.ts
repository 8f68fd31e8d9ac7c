import { range, sum } from '../../../../core/numbers';
import type { Position } from '../../../../core/puzzle';
import { excerpt, fail, ok, type Result } from '../../../../core/result';
import type { Reading } from '../../../../core/route/reading';
import type { Line } from '../../../../core/route/routeText';
import { formatAmount } from '../../rules/amount';
import type { PourPuzzle } from '../../rules/puzzle';
import type { PourSetup } from '../../rules/setup';
import { layoutsOf } from './layouts';
import { type Order, ordersOf } from './orders';
import type { Row } from './rows';

/** So many rows are enough to tell which orders are worth trying. */
const SAMPLE = 200;

/** The text as a list of positions: in each layout, with the vessels in each likely order. */
export function* pourTableReadings({ setup }: PourPuzzle, lines: readonly Line[]): Iterable<Reading> {
  const size = setup.vessels.length;
  for (const { rows, isTurned, heading } of layoutsOf(setup, lines)) {
    const whole = rows.slice(0, SAMPLE).filter(({ amounts }) => amounts.length === size);
    if (whole.length === 0 && rows.every(({ look }) => look !== 'step')) continue;
    const suits = (column: number, vessel: number): number =>
      suitability(
        setup,
        whole.map(({ amounts }) => amounts[column]),
        vessel,
      );
    for (const [rank, order] of ordersOf(setup, heading ?? range(size), suits).entries()) {
      const isListed = order.every((vessel, column) => vessel === column);
      yield {
        kind: 'positions',
        way: isTurned ? 'columns' : isListed ? 'positions' : 'otherOrder',
        doubt: (rank > 0 ? 2 : 0) + Number(isTurned),
        pieces: rows,
        arrive: (index) => positionOf(setup, rows[index], order),
      };
    }
  }
}

/** A vessel's column tends to begin with its start and to reach its capacity, and never passes that. */
function suitability({ vessels, start }: PourSetup, column: readonly number[], vessel: number): number {
  const { capacity } = vessels[vessel];
  const overflows = column.filter((amount) => amount > capacity).length;
  const room = capacity - column.reduce((most, amount) => Math.max(most, amount), 0);
  return Number(column[0] === start[vessel]) + Number(room === 0) - overflows;
}

function positionOf(setup: PourSetup, { line, text, amounts }: Row, order: Order): Result<Position> {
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
  if (over < 0) return ok(position);
  return fail(['routeOverfull', line, over + 1, formatAmount(vessels[over].capacity), formatAmount(position[over])]);
}
