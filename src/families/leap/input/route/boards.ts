import { range } from '../../../../core/numbers';
import { type Position, samePosition } from '../../../../core/puzzle';
import { excerpt, fail, ok, type Result } from '../../../../core/result';
import { lookOf } from '../../../../core/route/moveText';
import type { Piece, Reading } from '../../../../core/route/reading';
import type { Line } from '../../../../core/route/routeText';
import type { LeapPuzzle } from '../../rules/puzzle';
import { isFrog, NO_PAD } from '../../rules/setup';
import { boardEndingAt, doubtOf, type Legend, legendsOf, sampleBoards } from './legends';
import { BLANK, spellingsOf, type Word, withBlanksWritten, withoutPadNumbers } from './words';

/** A board of the text, or a botched one. */
interface Board extends Piece {
  readonly symbols: readonly string[];
  readonly isIndented: boolean;
}

/** The text as a list of boards: in each spelling, under each legend. */
export function* leapBoardReadings(puzzle: LeapPuzzle, pasted: readonly Line[]): Iterable<Reading> {
  const { start, spots } = puzzle;
  const spansLines = puzzle.setup.width < start.length;
  const lines = withoutPadNumbers(pasted, start.length);
  const frogs = start.filter(isFrog).length;
  const [blankedWords] = spellingsOf(withBlanksWritten(lines, frogs));
  // Cells without a pad may be drawn or left out.
  const shapes = spots.length < start.length ? [range(start.length), spots] : [spots];

  for (const words of [...spellingsOf(lines), blankedWords]) {
    for (const cells of shapes) {
      const pieces = cells.map((cell) => start[cell]);
      for (const sample of sampleBoards(words, pieces, spansLines)) {
        const hidesEnds = words === blankedWords && sample.includes(BLANK);
        const fewest = Math.min(Math.max(3, sample.length * 0.7), hidesEnds ? frogs : sample.length);
        const boards = boardsIn(words, sample, spansLines, fewest);
        for (const legend of legendsOf(sample, pieces)) {
          const read = (board: Board): Result<Position> => positionOf(puzzle, board, cells, legend);
          const arrive = (index: number, from: Position): Result<Position> =>
            hidesEnds ? withHiddenBlanks(puzzle, from, boards[index], read) : read(boards[index]);
          yield { kind: 'positions', way: 'positions', doubt: doubtOf(legend), pieces: boards, arrive };
        }
      }
    }
  }
}

/**
 * Finds the boards that have the sample's symbols, and as botched ones any other runs of at least the `fewest` symbols.
 * It works from the end, because step numbers stand in front.
 */
function boardsIn(typed: readonly Word[], sample: readonly string[], spansLines: boolean, fewest: number): Board[] {
  const alphabet = new Set(sample);
  const inOwnCase = (symbol: string): string =>
    alphabet.has(symbol)
      ? symbol
      : ([symbol.toUpperCase(), symbol.toLowerCase()].find((one) => alphabet.has(one)) ?? symbol);
  const words = typed.map(({ line, text, symbols }) => ({ line, text, symbols: symbols.map(inOwnCase) }));
  const belongs = ({ symbols }: Word): boolean =>
    symbols.filter((symbol) => alphabet.has(symbol)).length * 3 >= symbols.length * 2;
  const wordy = new Set(words.filter((word) => !belongs(word) && /\p{L}{2}/u.test(word.text)).map((word) => word.line));
  const sorted = sample.toSorted().join();

  const boards: Board[] = [];
  function keep(run: readonly Word[]): void {
    const symbols = run.flatMap((word) => word.symbols);
    if (symbols.length < fewest || new Set(symbols).size < 2) return;
    const [{ line }, last] = [run[0], run[run.length - 1]];
    const text = run.map((word) => word.text).join(' ');
    boards.push({
      ...line,
      text,
      symbols,
      isIndented: line.text.startsWith(' '),
      lastLine: last.line.line,
      look: lookOf(line, wordy.has(line)),
    });
  }

  let leftover: Word[] = [];
  for (let end = words.length - 1; end >= 0; end--) {
    const board = belongs(words[end]) ? boardEndingAt(words, end, sample.length, spansLines) : null;
    const isBoard = board?.symbols.toSorted().join() === sorted;
    if (isBoard || !belongs(words[end]) || (!spansLines && words[end].line !== leftover[0]?.line)) {
      keep(leftover.reverse());
      leftover = [];
    }
    if (board && isBoard) {
      keep(words.slice(board.first, end + 1));
      end = board.first;
    } else if (belongs(words[end])) leftover.push(words[end]);
  }
  keep(leftover.reverse());
  return boards.reverse();
}

function positionOf(
  { start }: LeapPuzzle,
  { line, text, symbols }: Board,
  cells: readonly number[],
  legend: Legend,
): Result<Position> {
  if (symbols.length !== cells.length) return fail(['routeCount', line, symbols.length, cells.length]);
  const position = [...start];
  for (const [index, cell] of cells.entries()) position[cell] = legend.get(symbols[index]) ?? -1;
  const isSound =
    position.toSorted().join() === start.toSorted().join() &&
    position.every((piece, cell) => (piece === NO_PAD) === (start[cell] === NO_PAD));
  return isSound ? ok(position) : fail(['routeFrogs', line, excerpt(text)]);
}

/** A board that is short of blanks has them at its ends, and the rules tell at which. */
function withHiddenBlanks(
  puzzle: LeapPuzzle,
  from: Position,
  board: Board,
  read: (board: Board) => Result<Position>,
): Result<Position> {
  const missing = Math.max(0, puzzle.spots.length - board.symbols.length);
  const blanks = (count: number): string[] => Array<string>(count).fill(BLANK);
  const tries = range(missing + 1).map((left) =>
    read({ ...board, symbols: [...blanks(left), ...board.symbols, ...blanks(missing - left)] }),
  );
  if (board.isIndented) tries.reverse();
  const near = [...puzzle.moves(from).map((move) => puzzle.apply(from, move)), from];
  return (
    tries.find((tried) => tried.ok && near.some((position) => samePosition(position, tried.value))) ??
    (tries[0].ok ? tries[0] : read(board))
  );
}
