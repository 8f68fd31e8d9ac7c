import { range } from '../../../../core/numbers';
import type { Position } from '../../../../core/puzzle';
import { excerpt, fail, ok, type Result } from '../../../../core/result';
import type { Convention, Line, Piece, Reading } from '../../../../core/route/reading';
import { wordShareOf } from '../../../../reader/lines';
import type { LeapPuzzle } from '../../rules/puzzle';
import { isFrog, NO_PAD } from '../../rules/setup';
import { boardEndingAt, type Legend, legendsOf, rarityOf, sampleBoards } from './legends';
import { BLANK, spellingsOf, type Word, withBlanksWritten, withoutPadNumbers } from './words';

/** A board of the text, or a botched one. */
interface Board extends Piece {
  readonly symbols: readonly string[];
  readonly isIndented: boolean;
}

/** The text as a list of boards: in each spelling, under each legend. */
export function* leapBoardReadings(puzzle: LeapPuzzle, pasted: readonly Line[]): Iterable<Reading<Board>> {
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
        const conventions = legendsOf(sample, pieces).map(
          (legend): Convention<Board> => ({
            way: 'positions',
            rarity: rarityOf(legend),
            arrive(board) {
              const tries = (hidesEnds ? withBlanksAtEnds(board, cells.length) : [board]).map((one) =>
                positionOf(puzzle, one, cells, legend),
              );
              const positions = tries.flatMap((tried) => (tried.ok ? [tried.value] : []));
              const asWritten = positionOf(puzzle, board, cells, legend);
              return positions.length > 0 || asWritten.ok ? ok(positions) : asWritten;
            },
          }),
        );
        yield { kind: 'positions', pieces: boards, conventions };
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
  const prose = new Map<Line, string>();
  for (const word of words) {
    if (!belongs(word) && /\p{L}{2}/u.test(word.text)) prose.set(word.line, (prose.get(word.line) ?? '') + word.text);
  }
  const shares = new Map([...prose].map(([line, text]) => [line, wordShareOf(line, text)]));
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
      wordShare: shares.get(line) ?? 0,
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

/** A board that is short of blanks has them at its ends, where they cannot be seen. The likeliest way to put them comes first. */
function withBlanksAtEnds(board: Board, cells: number): Board[] {
  const missing = Math.max(0, cells - board.symbols.length);
  const blanks = (count: number): string[] => Array<string>(count).fill(BLANK);
  const ways = range(missing + 1).map((left) => ({
    ...board,
    symbols: [...blanks(left), ...board.symbols, ...blanks(missing - left)],
  }));
  return board.isIndented ? ways.reverse() : ways;
}
