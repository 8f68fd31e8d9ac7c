// Gives every amount of a route its parents, and then reads back from the wanted amounts to see which ones matter.
import { sum } from '../../../core/numbers';
import type { Move, Position } from '../../../core/puzzle';
import type { PourPuzzle } from '../rules/puzzle';

/** An amount, from the pour that makes it to the pour that uses it up. Carrying it to an empty vessel changes nothing. */
export interface Portion {
  readonly amount: number;
  /** How many moves are made when it is there, and the vessel in which it is made. */
  readonly step: number;
  readonly spot: number;
  /** It is a full vessel, whose history does not matter. */
  readonly isMeasure: boolean;
  /** It is the sum of its parents, less the measure that they filled. Its chain goes back through the first parent. */
  readonly parents: readonly Portion[];
  readonly less: number;
  /** Where that chain begins, unless it begins here. */
  readonly origin?: Portion;
  /** Set if a wanted amount comes of it: that amount, and the next portion on the way there. */
  share?: Portion;
  child?: Portion;
}

/** What the two ends of a move hold, before it and after it. */
export interface Pour {
  readonly source?: Portion;
  readonly target?: Portion;
  readonly left?: Portion;
  readonly held?: Portion;
}

export interface Ancestry {
  readonly pours: readonly Pour[];
  /** The wanted amounts, in the order in which they are made. */
  readonly shares: readonly Portion[];
  /** The last of them, if it is simply what the others leave. Nothing is measured for it. */
  readonly rest?: Portion;
  /** Every portion that a measured share comes of, the shares included, in the order in which they are made. */
  readonly needed: readonly Portion[];
  /** What each vessel holds at the start, and at the end. */
  readonly first: readonly (Portion | undefined)[];
  readonly last: readonly (Portion | undefined)[];
}

function given(amount: number, step: number, spot: number, isMeasure: boolean): Portion {
  return { amount, step, spot, isMeasure, parents: [], less: 0 };
}

/** A chain follows the amount that was made last. Between two full measures it follows the one that came first. */
function chainParentFirst(one: Portion, other: Portion): number {
  if (one.isMeasure !== other.isMeasure) return one.isMeasure ? 1 : -1;
  return one.isMeasure ? one.step - other.step : other.step - one.step;
}

function madeOf(ingredients: readonly (Portion | undefined)[], less: number, step: number, spot: number): Portion {
  const parents = ingredients.filter((portion) => portion !== undefined).sort(chainParentFirst);
  const amount = sum(parents.map((parent) => parent.amount)) - less;
  return { amount, step, spot, isMeasure: false, parents, less, origin: parents[0].origin ?? parents[0] };
}

function pourOf(puzzle: PourPuzzle, holds: Ancestry['last'], { from, to }: Move, step: number): Pour {
  const source = typeof from === 'number' ? holds[from] : undefined;
  if (typeof to !== 'number') return { source };
  const target = holds[to];
  const { capacity, drinker } = puzzle.setup.vessels[to];
  const spare = (source?.amount ?? Infinity) + (target?.amount ?? 0) - capacity;
  if (spare <= 0 && !target) return { source, held: source };
  if (spare < 0 || drinker) return { source, target, held: madeOf([source, target], 0, step, to) };
  const left = typeof from === 'number' && spare > 0 ? madeOf([source, target], capacity, step, from) : undefined;
  return { source, target, left, held: given(capacity, step, to, true) };
}

/** A goal that asks for a total has one share, which is spread over the vessels. */
function sharesAmong(puzzle: PourPuzzle, last: Ancestry['last'], steps: number): Portion[] {
  const isWanted = puzzle.goalsMet(last.map((portion) => portion?.amount ?? 0));
  const wanted = last.flatMap((portion, spot) => (portion && isWanted[spot] ? portion : []));
  if (puzzle.setup.goal.kind === 'sum' && wanted.length > 1) return [madeOf(wanted, 0, steps, wanted[0].spot)];
  return wanted.sort((one, other) => one.step - other.step || Number(one.isMeasure) - Number(other.isMeasure));
}

/** Marks a share's ancestors, and returns them with the share. It loops, since a chain may be very long. */
function traceBack(share: Portion): Portion[] {
  const found = [share];
  for (const portion of found) {
    portion.share = share;
    for (const parent of portion.parents) {
      parent.child = portion;
      found.push(parent);
    }
  }
  return found.reverse();
}

/** The moves must win. */
export function ancestryOf(puzzle: PourPuzzle, moves: readonly Move[], from: Position): Ancestry {
  const { vessels, tap } = puzzle.setup;
  const first = from.map((amount, spot) =>
    amount > 0 ? given(amount, 0, spot, amount === vessels[spot].capacity) : undefined,
  );
  const holds = [...first];
  const pours = moves.map((move, step) => {
    const pour = pourOf(puzzle, holds, move, step + 1);
    if (typeof move.from === 'number') holds[move.from] = pour.left;
    if (typeof move.to === 'number') holds[move.to] = pour.held;
    return pour;
  });
  const shares = sharesAmong(puzzle, holds, moves.length);
  const usesAll = !tap && sum(shares.map(({ amount }) => amount)) === sum(from);
  const rest = shares.findLast(({ step }) => usesAll && step > 0);
  const needed = shares.flatMap((share) => (share === rest ? [] : traceBack(share)));
  return { pours, shares, rest, needed: needed.sort((one, other) => one.step - other.step), first, last: holds };
}

/** Whether a pour makes this portion on purpose: it is a wanted amount, or is measured on the way to one. */
export function isLink(portion: Portion): boolean {
  return portion.share !== undefined && portion.step > 0 && (!portion.isMeasure || portion.share === portion);
}

/** The more amounts a route measures, and the more often it turns from one chain to another, the harder it is to tell. */
export function intricacyOf(puzzle: PourPuzzle, moves: readonly Move[], from: Position): number {
  const { needed } = ancestryOf(puzzle, moves, from);
  const links = needed.filter(isLink);
  const turns = links.filter((link, index) => index > 0 && !link.parents.includes(links[index - 1]));
  const waiting = sum(needed.map(({ step, child }) => (child ? child.step - step : 0)));
  return links.length + turns.length + waiting / moves.length;
}
