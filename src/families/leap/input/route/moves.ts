import type { Position } from '../../../../core/puzzle';
import { excerpt, fail, ok } from '../../../../core/result';
import { listedMoves, respelt } from '../../../../core/route/moveLists';
import { spokenMoves, type WrittenMove } from '../../../../core/route/moveText';
import type { MoveWay, Reading } from '../../../../core/route/reading';
import type { Line } from '../../../../core/route/routeText';
import type { LeapPuzzle } from '../../rules/puzzle';
import { BLACK, EMPTY, isFrog, isNumbered, WHITE } from '../../rules/setup';
import { hopReadings, isJump, kindsSaid } from './hops';
import { withoutPadNumbers } from './words';

/** One way of naming who moves, and where to. */
interface Key {
  readonly way: MoveWay;
  readonly doubt: number;
  /** Whether a name means the frog on this pad, which began the game on the pad `home`. */
  isMover(name: string, pad: number, home: number): boolean;
  /** The number of the first pad, where targets are named. */
  readonly firstPad?: number;
}

const NUMBERS = /\d+/g;
const COLOURS = /\b(?:[Ww]hite|[Bb]lack|[WB])\b|[白黒黑]/g;
const LETTERS = /\b[a-z]\b/gi;

function numberKeys({ start, spots }: LeapPuzzle): Key[] {
  const frogs = spots.filter((pad) => isFrog(start[pad]));
  const isNumberedPond = start.some(isNumbered);
  const byPad = (way: MoveWay, firstPad: number): Key => ({
    way,
    doubt: 0,
    firstPad,
    isMover: (name, pad) => Number(name) === pad + firstPad,
  });
  const byFrog = (doubt: number, numberOf: (home: number) => number): Key => ({
    way: 'byFrog',
    doubt,
    firstPad: 1,
    isMover: (name, _, home) => Number(name) === numberOf(home),
  });
  // Frogs that wear no number are counted as they sat at the start, with or without the empty pads.
  const own = isNumberedPond
    ? [byFrog(0, (home) => start[home])]
    : [byFrog(1, (home) => frogs.indexOf(home) + 1), byFrog(1, (home) => home + 1)];
  return [byPad('fromOne', 1), { ...byPad('fromZero', 0), doubt: 1 }, ...own];
}

function colourKey({ start }: LeapPuzzle, isWhite: (name: string) => boolean): Key {
  return { way: 'byColour', doubt: 1, isMover: (name, _, home) => start[home] === (isWhite(name) ? WHITE : BLACK) };
}

function spread(run: string): string {
  return [...run].join(' ');
}

/** The text as a list of moves, under each way of naming the frogs. */
export function* leapMoveReadings(puzzle: LeapPuzzle, pasted: readonly Line[]): Iterable<Reading> {
  const { start } = puzzle;
  const lines = withoutPadNumbers(pasted, start.length);
  const singles = listedMoves(lines, NUMBERS, 1);
  const lettered = respelt(lines, LETTERS, (letter) => String(Number.parseInt(letter, 36) - 9));
  const lists = [
    { doubt: 0, stepWorth: 1, moves: spokenMoves(lines, NUMBERS) },
    { doubt: 1, stepWorth: 1, moves: listedMoves(lines, NUMBERS, 2) },
    { doubt: 1, stepWorth: 0.5, moves: singles },
    // A list of where the gap is begins with where it was at the start.
    {
      doubt: 2,
      stepWorth: 0.5,
      moves: [0, 1].includes(Number(singles.at(0)?.from) - start.indexOf(EMPTY)) ? singles.slice(1) : [],
    },
    // "35642" needs no spaces where every pad has one digit.
    {
      doubt: 2,
      stepWorth: 0.25,
      moves: start.length < 10 ? listedMoves(respelt(lines, /\d{2,}/g, spread), NUMBERS, 1) : [],
    },
    // Letters may stand for the numbers.
    { doubt: 2, stepWorth: 0.5, moves: singles.length > 0 ? [] : spokenMoves(lettered, NUMBERS) },
    { doubt: 2, stepWorth: 0.25, moves: singles.length > 0 ? [] : listedMoves(lettered, NUMBERS, 1) },
  ];
  for (const { doubt, stepWorth, moves } of lists) {
    for (const key of numberKeys(puzzle))
      yield { ...readingOf(puzzle, moves, key), doubt: key.doubt + doubt, stepWorth };
  }

  // "W B B W": of any two letters, either may be white, unless they are these.
  const initials = listedMoves(respelt(lines, /\b[A-Z]{2,}\b/g, spread), /\b[A-Z]\b|[白黒黑]/g, 1);
  const letters = [...new Set(initials.map(({ from }) => from ?? ''))];
  const areColours = letters.length === 2 && letters.toSorted().join('') !== 'JS';
  const whites = areColours ? (letters.some(meansWhite) ? letters.filter(meansWhite) : letters) : [];
  for (const white of whites)
    yield {
      ...readingOf(
        puzzle,
        initials,
        colourKey(puzzle, (name) => name === white),
      ),
      stepWorth: 0.25,
    };
  yield { ...readingOf(puzzle, spokenMoves(lines, COLOURS), colourKey(puzzle, meansWhite)), stepWorth: 0.25 };
  yield* hopReadings(puzzle, lines);
}

function meansWhite(name: string): boolean {
  return /w|白/i.test(name);
}

function readingOf(
  puzzle: LeapPuzzle,
  written: readonly WrittenMove[],
  { way, doubt, isMover, firstPad }: Key,
): Reading {
  const homes = [...puzzle.start.keys()];
  const saysJump = kindsSaid(written);
  return {
    kind: 'moves',
    way,
    doubt,
    pieces: written,
    arrive(index: number, position: Position) {
      const { line, text, from, to } = written[index];
      const moves = puzzle
        .moves(position)
        .filter((move) => from === null || isMover(from, Number(move.from), homes[Number(move.from)]))
        .filter((move) => saysJump[index] === null || saysJump[index] === isJump(puzzle, move))
        .filter((move) => to === null || firstPad === undefined || Number(to) === Number(move.to) + firstPad);
      if (moves.length !== 1)
        return fail([moves.length > 1 ? 'unclearMove' : 'illegalMove', line, excerpt(text.trim())]);
      homes[Number(moves[0].to)] = homes[Number(moves[0].from)];
      return ok(puzzle.apply(position, moves[0]));
    },
  };
}
