import type { Move, Position } from '../../../../core/puzzle';
import { fail, ok } from '../../../../core/result';
import type { Convention, Line, Reading, Stop } from '../../../../core/route/reading';
import { respelt } from '../../../../reader/lines';
import { quoteOf } from '../../../../reader/pieces';
import { type Clause, clausesOf, listedMoves } from '../../../../reader/sentences';
import { hasAny, type Token } from '../../../../reader/tokens';
import type { LeapPuzzle } from '../../rules/puzzle';
import { BLACK, EMPTY, isFrog, isNumbered, WHITE } from '../../rules/setup';
import { withoutPadNumbers } from './words';

/** One way to number the frogs. Letters stand for numbers too: a is 1. */
interface Numbering {
  readonly rarity: number;
  readonly firstPad: number;
  /** The number of the frog that began the game on this pad. Without it, a frog goes by the pad that it is on. */
  readonly numberOf?: (home: number) => number;
}

const BY_PAD: Numbering = { rarity: 0, firstPad: 1 };

function numberingsOf({ start, spots }: LeapPuzzle): Numbering[] {
  const frogs = spots.filter((pad) => isFrog(start[pad]));
  const byFrog = (rarity: number, numberOf: Numbering['numberOf']): Numbering => ({ rarity, firstPad: 1, numberOf });
  // Frogs that wear no number are counted as they sat at the start, with or without the empty pads.
  const own = start.some(isNumbered)
    ? [byFrog(0, (home) => start[home])]
    : [byFrog(1, (home) => frogs.indexOf(home) + 1), byFrog(1, (home) => home + 1)];
  return [BY_PAD, { rarity: 1, firstPad: 0 }, ...own];
}

function spread(run: string): string {
  return [...run].join(' ');
}

/** The text as a list of moves, under each way of naming the frogs. */
export function* leapMoveReadings(puzzle: LeapPuzzle, pasted: readonly Line[]): Iterable<Reading<Clause>> {
  const { start } = puzzle;
  const lines = withoutPadNumbers(pasted, start.length);

  function reading(pieces: Clause[], rarity: number): Reading<Clause> {
    const names = pieces.flatMap(({ from }) => from);
    const numberings = hasAny(names, 'number', 'letter') ? numberingsOf(puzzle) : [BY_PAD];
    // A text that never says slide may call any hop a jump.
    const tellsKinds = ['slide', 'jump'].every((kind) => pieces.some(({ verb }) => verb === kind));
    const conventions = numberings.map((numbering) => conventionOf(puzzle, numbering, tellsKinds, rarity));
    return { kind: 'moves', pieces, conventions };
  }

  // "S J S" is slides and jumps, and W and B are colours unless a letter or a number says otherwise.
  const hops = respelt(lines, /^[\sSJ,]+$/g, (list) => list.replaceAll('S', 'slide,').replaceAll('J', 'jump,'));
  yield reading(clausesOf(hops, 'whole'), 0);
  yield reading(listedMoves(lines, 'whole', 2), 0);
  const singles = listedMoves(lines, 'whole', 1);
  yield reading(singles, 0);
  // A list may begin with its number of moves, or with the pad on which the gap begins.
  const first = Number(singles.at(0)?.text);
  if ([singles.length - 1, start.indexOf(EMPTY), start.indexOf(EMPTY) + 1].includes(first))
    yield reading(singles.slice(1), 1);
  // "35642" needs no spaces where every pad has one digit.
  if (start.length < 10) yield reading(listedMoves(respelt(lines, /\d{2,}/g, spread), 'whole', 1), 2);

  // "G R R G": of any two letters, either may be white. W always is.
  const spaced = respelt(lines, /\b[A-Z]{2,}\b/g, spread);
  const initials = [...new Set(spaced.flatMap(({ text }) => text.match(/\b[A-Z]\b/g) ?? []))];
  for (const white of initials.length !== 2 ? [] : initials.includes('W') ? ['W'] : initials) {
    const coloured = respelt(spaced, /\b[A-Z]\b/g, (initial) => (initial === white ? 'white' : 'black'));
    yield reading(listedMoves(coloured, 'whole', 1), 1);
    yield reading(clausesOf(coloured, 'whole'), 1);
  }
}

function isJump({ start, setup: { width } }: LeapPuzzle, { from, to }: Move): boolean {
  const apart = Math.abs(Number(from) - Number(to));
  // On a ring the last pad is beside the first.
  const isRound = width === start.length && apart === width - 1 && width >= 5;
  return apart !== 1 && apart !== width && !isRound;
}

const homesAt = new WeakMap<Stop, readonly number[]>();

/** For each pad, the pad on which its frog began the game. */
function homesOf(stop: Stop): readonly number[] {
  const unknown: Stop[] = [];
  let known: Stop | undefined = stop;
  for (; known && !homesAt.has(known); known = known.before) unknown.push(known);
  const homes = [...((known && homesAt.get(known)) ?? stop.position.keys())];
  for (const { moves } of unknown.reverse()) {
    for (const { from, to } of moves === 'gap' ? [] : moves) homes[Number(to)] = homes[Number(from)];
  }
  homesAt.set(stop, homes);
  return homes;
}

function conventionOf(
  puzzle: LeapPuzzle,
  { rarity, firstPad, numberOf }: Numbering,
  tellsKinds: boolean,
  rarer: number,
): Convention<Clause> {
  function fits(move: Move, end: 'from' | 'to', { meaning, text }: Token, stop: Stop): boolean {
    const pad = Number(move[end]);
    if (meaning === 'vacant') return true;
    if (meaning === 'white' || meaning === 'black')
      return stop.position[Number(move.from)] === (meaning === 'white' ? WHITE : BLACK);
    if (meaning === 'left' || meaning === 'right') return move.to > move.from === (meaning === 'right');
    const number = meaning === 'letter' ? Number.parseInt(text, 36) - 9 : Number(text);
    return number === (numberOf && end === 'from' ? numberOf(homesOf(stop)[pad]) : pad + firstPad);
  }

  return {
    rarity: rarity + rarer,
    arrive(clause, stop) {
      const { line, verb, from, to } = clause;
      if (verb === 'remark') return ok([stop.position]);
      // In "white jumps black" the second colour is the frog that is jumped.
      const target = to.filter(({ meaning }) => meaning !== 'white' && meaning !== 'black');
      const positions = puzzle
        .moves(stop.position)
        .filter(
          (move) =>
            from.every((name) => fits(move, 'from', name, stop)) &&
            target.every((name) => fits(move, 'to', name, stop)),
        )
        .filter((move) => !tellsKinds || verb === 'move' || isJump(puzzle, move) === (verb === 'jump'))
        .map((move): Position => puzzle.apply(stop.position, move));
      return positions.length > 0 ? ok(positions) : fail(['illegalMove', line, quoteOf(clause)]);
    },
  };
}
