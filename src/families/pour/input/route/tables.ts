import { range, sum } from '../../../../core/numbers';
import type { Position } from '../../../../core/puzzle';
import { fail, ok, type Result } from '../../../../core/result';
import type { Line, Reading } from '../../../../core/route/reading';
import { quoteOf } from '../../../../reader/pieces';
import { underHeading } from '../../../../reader/tables';
import { formatAmount } from '../../rules/amount';
import type { PourPuzzle } from '../../rules/puzzle';
import type { PourSetup } from '../../rules/setup';
import { layoutsOf } from './layouts';
import { type Order, ordersOf, rarityOf } from './orders';
import { amountsIn, type Row } from './rows';
import { inDecimals } from './spellings';

/** How the game heads a drinker's column, in each language and in the notation of ids. */
const DRINKER = /drinker|飲み手|客人|^d\d/i;

/** The text as a list of positions: in each layout, with the vessels in each order. */
export function* pourTableReadings({ setup }: PourPuzzle, lines: readonly Line[]): Iterable<Reading<Row>> {
  const listed = range(setup.vessels.length);
  const pieces = underHeading(inDecimals(lines), (heading) => columnsOf(setup, heading))
    .filter(({ cells }) => /\d/.test(cells.join()))
    .map((line): Row => ({ ...line, amounts: line.cells.flatMap(amountsIn) }));
  const arrive = (row: Row): Result<Position[]> => positionOf(setup, row, listed);
  yield { kind: 'positions', isHeaded: true, pieces, conventions: [{ rarity: 0, arrive }] };

  for (const { rows, rarity, heading } of layoutsOf(setup, lines)) {
    const conventions = ordersOf(setup, heading ?? listed).map((order, rank) => ({
      rarity: rarityOf(setup, order, rank) + rarity,
      arrive: (row: Row) => positionOf(setup, row, order),
    }));
    yield { kind: 'positions', pieces: rows, conventions };
  }
}

/** The column of each vessel: the first one left that is headed by its capacity, or as a drinker. */
function columnsOf({ vessels }: PourSetup, heading: readonly string[]): number[] {
  const columns: number[] = [];
  for (const { capacity, drinker } of vessels) {
    const names = (cell: string): boolean => (DRINKER.test(cell) ? drinker : amountsIn(cell).join() === `${capacity}`);
    columns.push(heading.findIndex((cell, column) => names(cell) && !columns.includes(column)));
  }
  return columns;
}

function positionOf({ vessels, start, tap, drain }: PourSetup, row: Row, order: Order): Result<Position[]> {
  const { line, text, amounts } = row;
  if (amounts.length !== vessels.length) {
    if (/\p{L}/u.test(text)) return fail(['routeUnreadable', line, quoteOf(row)]);
    return fail(['routeCount', line, amounts.length, vessels.length]);
  }
  if (!tap && !drain && sum(amounts) !== sum(start)) {
    return fail(['routeTotal', line, formatAmount(sum(amounts)), formatAmount(sum(start))]);
  }
  const position = vessels.map((_, vessel) => amounts[order.indexOf(vessel)]);
  const over = position.findIndex((amount, vessel) => amount > vessels[vessel].capacity);
  if (over < 0) return ok([position]);
  return fail(['routeOverfull', line, over + 1, formatAmount(vessels[over].capacity), formatAmount(position[over])]);
}
