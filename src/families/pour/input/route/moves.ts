import type { Position, Spot } from '../../../../core/puzzle';
import { excerpt, fail, ok, type Result } from '../../../../core/result';
import { listedMoves, respelt } from '../../../../core/route/moveLists';
import { spokenMoves, type WrittenMove } from '../../../../core/route/moveText';
import type { Reading } from '../../../../core/route/reading';
import type { Line } from '../../../../core/route/routeText';
import { formatAmount } from '../../rules/amount';
import type { PourPuzzle } from '../../rules/puzzle';
import { DRAIN, namingsOf, TAP } from './namings';
import { largestFirst } from './orders';
import { amountHeldIn, amountSaid, withTopUpsPoured } from './sentences';
import { inDecimals } from './spellings';

/** The text as a list of moves, under each way of naming the vessels. */
export function* pourMoveReadings(puzzle: PourPuzzle, pasted: readonly Line[]): Iterable<Reading> {
  // "AB" is a pour from A to B.
  const lines = respelt(inDecimals(pasted), /(?<![A-Z])[A-H]{2}\b/g, parted);
  // So may "12" be, from 1 to 2, and so may "1 2 5", which adds the amount.
  const shorthand = respelt(respelt(lines, /\b\d\d\b/g, parted), /(?<=^\s*\d\s+\d)\s+[\d.]+\s*$/g, () => '');
  for (const { names, keys } of namingsOf(puzzle.setup)) {
    const spoken = completed(spokenMoves(lines, names));
    const lists = [
      { rarity: 0, stepWorth: 1, moves: spoken },
      { rarity: 0, stepWorth: 1, moves: withTopUpsPoured(spoken) },
      { rarity: 1, stepWorth: 1, moves: listedMoves(lines, names, 2) },
      { rarity: 2, stepWorth: 0.25, moves: listedMoves(shorthand, names, 2) },
    ];
    // An empty list is offered too, since the worker can pause only between readings.
    for (const { rarity, stepWorth, moves } of lists) {
      for (const { way, doubt, vesselsOf } of keys) {
        const arrive = (index: number, from: Position): Result<Position> =>
          poured(puzzle, from, moves[index], vesselsOf);
        yield { kind: 'moves', way, doubt: doubt + rarity, stepWorth, pieces: moves, arrive };
      }
    }
  }
}

function parted(pair: string): string {
  return [...pair].join('-');
}

/** In "fill the 5 and pour it into the 3", the source is the vessel last poured into. Half a move on top is a title. */
function completed(moves: readonly WrittenMove[]): WrittenMove[] {
  const first = moves.findIndex(({ from, to }) => from !== null && to !== null);
  if (first < 0) return [];
  return moves.slice(first).map((move, index, all) => {
    const last = all[index - 1]?.to;
    return { ...move, from: move.from ?? (last === 'drain' ? null : last) };
  });
}

function poured(
  puzzle: PourPuzzle,
  position: Position,
  written: WrittenMove,
  vesselsOf: (name: string) => number[],
): Result<Position> {
  const { setup } = puzzle;
  /** Without a tap or a drain, a vessel is filled from the largest and emptied back into it. */
  function spotsOf(name: string | null, outside: 'tap' | 'drain'): Spot[] {
    if (name === null) return [];
    if (name === '0' && setup[outside] && vesselsOf(name).length === 0) return [outside];
    const fixture = TAP.test(name) ? 'tap' : DRAIN.test(name) && 'drain';
    if (!fixture) return vesselsOf(name);
    return setup[fixture] ? [fixture] : largestFirst(setup).slice(0, 1);
  }
  const [named, targets] = [spotsOf(written.from, 'tap'), spotsOf(written.to, 'drain')];
  // "Pour the rest" and "pour the 2 gallons" name no vessel, but the oil in one.
  const holds = (vessel: number): boolean => written.from === null || position[vessel] === amountHeldIn(written);
  const sources: Spot[] = named.length > 0 ? named : [...position.keys()].filter(holds);
  const moves = puzzle.moves(position).filter(({ from, to }) => sources.includes(from) && targets.includes(to));
  const quoted = excerpt(written.text.trim());
  if (moves.length === 0) return fail(['illegalMove', written.line, quoted]);
  // Equal vessels share a name, which is enough so long as they also hold the same.
  const held = new Set(moves.map(({ from, to }) => [position[Number(from)], position[Number(to)]].join()));
  if (held.size > 1) return fail(['unclearMove', written.line, quoted]);

  const [{ from }] = moves;
  const after = puzzle.apply(position, moves[0]);
  if (typeof from !== 'number') return ok(after);
  const moved = position[from] - after[from];
  // All that a vessel holds is often named where only what fits is meant.
  const isAsSaid = [null, moved, position[from]].includes(amountSaid(written.text, position[from]));
  return isAsSaid ? ok(after) : fail(['routeAmount', written.line, quoted, formatAmount(moved)]);
}
