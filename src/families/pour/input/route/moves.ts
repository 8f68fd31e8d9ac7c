import { range } from '../../../../core/numbers';
import type { Move, Position, Spot } from '../../../../core/puzzle';
import { fail, ok, type Result } from '../../../../core/result';
import { FAR_FETCHED, type Line, type Reading, type Stop } from '../../../../core/route/reading';
import { respelt } from '../../../../reader/lines';
import { quoteOf } from '../../../../reader/pieces';
import { type Clause, clausesOf, listedMoves } from '../../../../reader/sentences';
import { hasAny, type Token } from '../../../../reader/tokens';
import { formatAmount, parseAmount, UNIT } from '../../rules/amount';
import type { PourPuzzle } from '../../rules/puzzle';
import { ANY_UNIT } from '../numerals';
import { type Naming, vesselsCalled } from './names';
import { largestFirst, ordersOf, rarityOf } from './orders';
import { inDecimals } from './spellings';

const UNIT_AFTER_NUMBER = new RegExp(`(?<=\\d)${ANY_UNIT}`, 'gi');
/** The L of "5L" would be taken for a name. */
const LETTER_UNIT = /(?<=\d)[ -]?[lg](?![a-z])/gi;

function parted(pair: string): string {
  return [...pair].join('-');
}

/** The text as a list of moves, under each way of naming the vessels. */
export function* pourMoveReadings(puzzle: PourPuzzle, pasted: readonly Line[]): Iterable<Reading<Clause>> {
  const { setup } = puzzle;
  // "AB" is a pour from A to B.
  const lines = respelt(inDecimals(pasted), /(?<![A-Z])[A-H]{2}\b/g, parted);
  const withoutUnits = respelt(lines, UNIT_AFTER_NUMBER, () => ' ');
  const withoutLetterUnits = respelt(lines, LETTER_UNIT, () => '');
  // So may "12" be, from 1 to 2, and so may "1 2 5", which adds the amount.
  const shorthand = respelt(respelt(lines, /\b\d\d\b/g, parted), /(?<=^\s*\d\s+\d)\s+[\d.]+\s*$/g, () => '');
  const orders = ordersOf(setup, range(setup.vessels.length));

  function reading(pieces: Clause[], rarity: number): Reading<Clause> {
    const names = pieces.flatMap(({ from, to }) => [...from, ...to]);
    const ways = hasAny(names, 'number') ? (['byCapacity', 'fromOne', 'fromZero'] as const) : (['fromOne'] as const);
    // Where the text has words for the tap and the drain, a 0 is likelier a slip than another name for them.
    const hasWords = hasAny(names, 'outside') || pieces.some(({ verb }) => verb === 'fill' || verb === 'empty');
    const isZeroOutside = !hasWords || rarity >= FAR_FETCHED;
    const conventions = ways.flatMap((way) =>
      orders.slice(0, way === 'byCapacity' && !hasAny(names, 'letter') ? 1 : undefined).map((order, rank) => ({
        rarity: rarity + rarityOf(setup, order, rank),
        arrive: (clause: Clause, from: Stop) => arrive(puzzle, { way, order, isZeroOutside }, clause, from),
      })),
    );
    return { kind: 'moves', pieces, conventions };
  }

  const hasDecimals = setup.vessels.some(({ capacity }) => capacity % UNIT !== 0);
  for (const numbers of hasDecimals ? (['decimal', 'whole'] as const) : (['whole'] as const)) {
    const clauses = clausesOf(withoutLetterUnits, numbers);
    yield reading(clauses, 0);
    if (clauses.some(({ from, to }) => [...from, ...to].some(({ text }) => text === '0')))
      yield reading(clauses, FAR_FETCHED);
    // Of two fills in a row, the second is sometimes made from the first.
    const toppedUp = (clause: Clause): Clause => (clause.verb === 'fill' ? { ...clause, verb: 'topUp' } : clause);
    if (/fill,(remark,)*fill/.test(clauses.map(({ verb }) => verb).join()))
      yield reading(clauses.map(toppedUp), FAR_FETCHED);
    yield reading(listedMoves(withoutUnits, numbers, 2), 0);
  }
  yield reading(listedMoves(shorthand, 'whole', 2), 2);
}

function arrive(puzzle: PourPuzzle, naming: Naming, clause: Clause, stop: Stop): Result<Position[]> {
  const { position } = stop;
  const { setup } = puzzle;
  const { verb, line } = clause;
  const vessels = (names: readonly Token[]): number[] => vesselsCalled(setup, naming, names);
  const isAmount =
    clause.mayBeAmount &&
    !clause.amount &&
    clause.from[0]?.meaning === 'number' &&
    vessels(clause.from).length === 0 &&
    clause.from[0].text !== '0';
  const [from, amount] = isAmount ? [[], clause.from[0]] : [clause.from, clause.amount];

  if (verb === 'remark') {
    const holders = vessels(from).length > 0 ? vessels(from) : vessels([]);
    const isTrue = !amount || holders.some((vessel) => position[vessel] === parseAmount(amount.text));
    return isTrue ? ok([position]) : fail(['contradiction', line, quoteOf(clause)]);
  }

  let moved = stop;
  while (moved.before && moved.moves.length === 0) moved = moved.before;
  const lastMove = moved.moves === 'gap' ? undefined : moved.moves.at(-1);
  /** Without a tap or a drain, a vessel is filled from the largest and emptied back into it. */
  const outside = (fixture: 'tap' | 'drain'): Spot[] => (setup[fixture] ? [fixture] : largestFirst(setup).slice(0, 1));
  function spotsOf(names: readonly Token[], fixture: 'tap' | 'drain'): Spot[] {
    const [{ meaning, text }] = names;
    if (meaning === 'it' && lastMove) return [lastMove.to === 'drain' ? lastMove.from : lastMove.to];
    const isOutside =
      meaning === 'outside' ||
      (meaning === 'tub' && names.length === 1) ||
      (text === '0' && naming.isZeroOutside && setup[fixture] && vessels(names).length === 0);
    return isOutside ? outside(fixture) : vessels(names);
  }
  function unnamedSources(): Spot[] {
    if (verb === 'topUp' && lastMove?.from === 'tap') return ['tap', lastMove.to];
    if (verb === 'fill' || verb === 'topUp') return outside('tap');
    return clause.to.length > 0 ? vessels([]) : [];
  }
  const sources = from.length > 0 ? spotsOf(from, 'tap') : unnamedSources();
  const targets = clause.to.length > 0 ? spotsOf(clause.to, 'drain') : outside('drain');
  // "Pour the 3 back" is no mistake, though it does not say where.
  if (clause.to.length === 0 && verb !== 'empty') return fail(['unreadLine', line]);
  const legal = puzzle.moves(position).filter((move) => sources.includes(move.from) && targets.includes(move.to));
  if (legal.length === 0) return fail(['illegalMove', line, quoteOf(clause)]);

  // Equal vessels share a name, which is enough so long as they also hold the same.
  const likeness = (spot: Spot): string =>
    typeof spot === 'number' ? `${setup.vessels[spot].capacity}:${position[spot]}` : spot;
  const kinds = legal.map((move) => `${likeness(move.from)} ${likeness(move.to)}`);
  const distinct = legal.filter((_, index) => kinds.indexOf(kinds[index]) === index);
  const asSaid = distinct.filter((move) => !amount || isAmountOf(puzzle, position, move, amount));
  if (asSaid.length === 0)
    return fail(['routeAmount', line, quoteOf(clause), formatAmount(amountMoved(puzzle, position, legal[0]))]);
  return ok(asSaid.map((move) => puzzle.apply(position, move)));
}

function amountMoved(puzzle: PourPuzzle, position: Position, move: Move): number {
  const vessel = Number(typeof move.from === 'number' ? move.from : move.to);
  return Math.abs(position[vessel] - puzzle.apply(position, move)[vessel]);
}

/** People often name all that a vessel holds where only what fits is poured. */
function isAmountOf(puzzle: PourPuzzle, position: Position, move: Move, { meaning, text }: Token): boolean {
  const [held, moved] = [position[Number(move.from)], amountMoved(puzzle, position, move)];
  return meaning === 'half' ? moved === held / 2 : [moved, held].includes(parseAmount(text) ?? -1);
}
