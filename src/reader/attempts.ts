import { range } from '../core/numbers';
import type { Move, Puzzle } from '../core/puzzle';
import type { Convention, Line, Piece, Reading } from '../core/route/reading';
import { wordShareOf } from './lines';
import { type Attempt, movesBetween } from './walk';

/** The moves that the player has made for the lines that were asked about, by line. */
export type Answers = Readonly<Record<number, readonly Move[]>>;

/** A text states the puzzle, if at all, in its first few positions. */
const LONGEST_PREAMBLE = 4;

/** A longer list comes from a program. Trying its rarest conventions too would take minutes, so they are left out. */
const MOST_PIECES_FOR_RARE = 500;

/** Each way to try a reading: under each convention, and a list of positions also without its prose, and from the bottom. */
export function* attemptsAt(
  puzzle: Puzzle,
  reading: Reading,
  lines: readonly Line[],
  answers: Answers,
): Iterable<Attempt> {
  const { kind } = reading;
  const conventions = reading.conventions.filter(
    ({ rarity }) => rarity < 2 || reading.pieces.length <= MOST_PIECES_FOR_RARE,
  );
  const bare = reading.pieces.filter(({ wordShare, label }) => wordShare === 0 || label !== null);
  const isMixed = kind === 'positions' && bare.length > 1 && bare.length < reading.pieces.length;
  for (const read of isMixed ? [reading.pieces, bare] : [reading.pieces]) {
    const downward = inOrder(read, lines, answers);
    const labels = read.flatMap(({ label }) => label ?? []);
    const countsDown = labels[0] > labels[labels.length - 1];
    for (const isUpward of kind === 'positions' ? [false, true] : [false]) {
      const all = isUpward ? downward.toReversed() : downward;
      for (const convention of conventions) {
        const rarity = convention.rarity + Number(kind === 'positions' && isUpward !== countsDown);
        const pieces = kind === 'positions' && !isUpward ? withoutPreamble(puzzle, all, convention) : all;
        yield { kind, pieces, convention, isUpward, rarity };
      }
    }
  }
}

/** The pieces, and among them one for each line that they leave unread or that the player has answered. */
function inOrder(pieces: readonly Piece[], lines: readonly Line[], answers: Answers): Piece[] {
  const kept = pieces.filter(({ line }) => !answers[line]);
  const covered = new Set(
    kept.flatMap(({ line, lastLine = line }) => range(lastLine - line + 1).map((more) => line + more)),
  );
  const others = lines
    .filter(({ line }) => !covered.has(line))
    .map((line) => ({ ...line, wordShare: wordShareOf(line), isUnread: true, answer: answers[line.line] }));
  return [...kept, ...others].sort((one, other) => one.line - other.line);
}

/** Drops the positions that only state the puzzle, such as its goal: those before the start, or in prose before the first move. */
function withoutPreamble(puzzle: Puzzle, pieces: readonly Piece[], convention: Convention): readonly Piece[] {
  const preamble: Piece[] = [];
  const dropping = (): Piece[] => pieces.filter((piece) => !preamble.includes(piece));
  for (const piece of pieces) {
    if (piece.answer?.length) break;
    if (piece.isUnread) continue;
    const read = convention.arrive(piece, { position: puzzle.start, moves: [], before: null });
    const moves = read.ok ? movesBetween(puzzle, puzzle.start, read.value[0]) : 'gap';
    if (moves === 'gap' && preamble.push(piece) > LONGEST_PREAMBLE) break;
    if (moves === 'gap' || (moves.length === 0 && preamble.length === 0)) continue;
    const isProse = preamble.every(({ wordShare, label }) => wordShare > 0 && label === null);
    return preamble.length > 0 && (moves.length === 0 || isProse) ? dropping() : pieces;
  }
  return pieces;
}
