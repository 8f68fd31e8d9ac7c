import type { Move, Puzzle } from '../core/puzzle';
import type { Convention, Line, Piece, Reading } from '../core/route/reading';
import { pieceOf, placesOf } from './pieces';
import { hasAny, tokensOf, VERBS } from './tokens';
import { type Attempt, movesBetween } from './walk';

/** The moves that the player has made for the lines that were asked about, by place. */
export type Answers = Readonly<Record<number, readonly Move[]>>;

/** A text states the puzzle, if at all, in its first few positions. */
const LONGEST_PREAMBLE = 4;

/** A longer list comes from a program. Trying its rarest conventions too would take minutes, so they are left out. */
const MOST_PIECES_FOR_RARE = 500;

/** Each way to try a reading: under each convention, and a list of positions also in part, and from the bottom. */
export function* attemptsAt(puzzle: Puzzle, reading: Reading, lines: Line[], answers: Answers): Iterable<Attempt> {
  const { kind, isHeaded = false } = reading;
  const isLong = reading.pieces.length > MOST_PIECES_FOR_RARE;
  const conventions = reading.conventions.filter(({ rarity }) => rarity < 2 || !isLong);
  for (const read of kind === 'positions' ? selectionsOf(reading.pieces, lines) : [reading.pieces]) {
    const downward = inOrder(read, lines, answers);
    const labels = read.flatMap(({ label }) => label ?? []);
    const [first, last] = [labels[0], labels[labels.length - 1]];
    // Step numbers say which way a list runs. Without them, it is only likelier to run down.
    const [rarityDown, rarityUp] = first > last ? [1, 0] : [0, first < last ? 3 : 1];
    for (const isUpward of kind === 'positions' ? [false, true] : [false]) {
      const all = isUpward ? downward.toReversed() : downward;
      for (const convention of conventions) {
        const rarity = convention.rarity + (kind === 'moves' ? 0 : isUpward ? rarityUp : rarityDown);
        const mayStatePuzzle = kind === 'positions' && read === reading.pieces && !isUpward && !isHeaded;
        const pieces = mayStatePuzzle ? withoutPreamble(puzzle, all, convention) : all;
        yield { kind, pieces, convention, isHeaded, isUpward, rarity };
      }
    }
  }
}

/** All the positions; those that stand in no sentence; and those whose lines begin in the commonest way, such as "Now:". */
function selectionsOf(pieces: readonly Piece[], lines: readonly Line[]): (readonly Piece[])[] {
  const openings = lines.map(({ text }) => text.split(/\d/, 1)[0]);
  const counts = new Map<string, number>();
  for (const opening of openings) if (/\p{L}/u.test(opening)) counts.set(opening, (counts.get(opening) ?? 0) + 1);
  const commonest = [...counts].sort(([, one], [, other]) => other - one).slice(0, 3);
  const alike = commonest.map(([opening]) => pieces.filter(({ place }) => openings[place] === opening));
  const bare = pieces.filter(({ words, label }) => words === 0 || label !== null);
  return [pieces, ...[bare, ...alike].filter(({ length }) => length > 1 && length < pieces.length)];
}

/** The pieces, and among them one for each line that they leave unread or that the player has answered. */
function inOrder(pieces: readonly Piece[], lines: readonly Line[], answers: Answers): Piece[] {
  const kept = pieces.filter(({ place }) => !answers[place]);
  const covered = new Set(kept.flatMap(placesOf));
  const others = lines
    .filter(({ place }) => !covered.has(place))
    .map((line) => ({ ...pieceOf(line), isUnread: true, answer: answers[line.place] }));
  return [...kept, ...others].sort((one, other) => one.place - other.place);
}

/** Drops the positions that only state the puzzle, such as its goal: those before the start, or in prose before the first move. */
function withoutPreamble(puzzle: Puzzle, pieces: readonly Piece[], convention: Convention): readonly Piece[] {
  const preamble: Piece[] = [];
  for (const piece of pieces) {
    if (piece.answer?.length) break;
    if (piece.isUnread) continue;
    const read = convention.arrive(piece, { position: puzzle.start, moves: [] });
    const moves = read.ok ? movesBetween(puzzle, puzzle.start, read.value[0]) : 'gap';
    if (moves === 'gap' && preamble.push(piece) > LONGEST_PREAMBLE) break;
    if (moves === 'gap' || (moves.length === 0 && preamble.length === 0)) continue;
    const isSetApart = piece.words === 0 || piece.label !== null;
    const isStatement = ({ words, label, written }: Piece): boolean =>
      (words > 0 || (moves.length === 0 && label === null)) &&
      (label === null || hasAny(tokensOf(written), 'aside')) &&
      (isSetApart || !hasAny(tokensOf(written), ...VERBS, 'arrow'));
    return preamble.every(isStatement) ? pieces.filter((one) => !preamble.includes(one)) : pieces;
  }
  return pieces;
}
