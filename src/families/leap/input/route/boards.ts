import { range } from '../../../../core/numbers';
import type { Position } from '../../../../core/puzzle';
import { fail, ok, type Result } from '../../../../core/result';
import type { Line, Piece, Reading } from '../../../../core/route/reading';
import { quoteOf } from '../../../../reader/pieces';
import { underHeading } from '../../../../reader/tables';
import type { LeapPuzzle } from '../../rules/puzzle';
import { isFrog, NO_PAD } from '../../rules/setup';
import { boardEndingAt, type Legend, legendsOf, rarityOf, sampleBoards } from './legends';
import { BLANK, spellingsOf, type Word, withBlanksWritten, withoutPadNumbers } from './words';

/** A board of the text, or a botched one. */
interface Board extends Piece {
  readonly symbols: readonly string[];
  readonly isIndented: boolean;
}

/** The cells that a board shows. */
type Shape = readonly number[];

const BOARD_HEADING = /^\W*(?:position|board|state|局面|盤面)\W*$/i;

/** The text as a list of boards: first under a table's heading for them or for their pads, and then wherever they stand. */
export function* leapBoardReadings(puzzle: LeapPuzzle, lines: readonly Line[]): Iterable<Reading<Board>> {
  const { start, spots } = puzzle;
  const cells = range(start.length);
  const table = underHeading(lines, (heading) => {
    const column = heading.findIndex((cell) => BOARD_HEADING.test(cell));
    return column < 0 ? cells.map((cell) => heading.indexOf(String(cell + 1))) : [column];
  });
  const boards = table.map((line) => ({ ...line, text: line.cells.join('').replaceAll(' / ', '') || line.text }));
  for (const reading of readingsOf(puzzle, boards, [cells])) yield { ...reading, isHeaded: true };
  // Cells without a pad may be drawn or left out.
  yield* readingsOf(puzzle, lines, spots.length < start.length ? [cells, spots] : [spots]);
}

/** In each spelling, under each legend. */
function* readingsOf(puzzle: LeapPuzzle, pasted: readonly Line[], shapes: Shape[]): Iterable<Reading<Board>> {
  const { start } = puzzle;
  const spansLines = puzzle.setup.width < start.length;
  const lines = withoutPadNumbers(pasted, start.length);
  const frogs = start.filter(isFrog).length;
  const [blankedWords] = spellingsOf(withBlanksWritten(lines, frogs));

  for (const words of [...spellingsOf(lines), blankedWords]) {
    for (const cells of shapes) {
      const pieces = cells.map((cell) => start[cell]);
      for (const sample of sampleBoards(words, pieces, spansLines)) {
        const hidesEnds = words === blankedWords && sample.includes(BLANK);
        const fewest = Math.min(Math.max(3, sample.length * 0.7), hidesEnds ? frogs : sample.length);
        const boards = boardsIn(words, sample, spansLines, fewest);
        const conventions = legendsOf(sample, pieces).map((legend) => ({
          rarity: rarityOf(legend),
          arrive(board: Board) {
            const read = (one: Board): Result<Position> => positionOf(puzzle, one, cells, legend);
            const tries = (hidesEnds ? withBlanksAtEnds(board, cells.length) : [board]).map(read);
            const positions = tries.flatMap((tried) => (tried.ok ? [tried.value] : []));
            const asWritten = hidesEnds ? read(board) : tries[0];
            return positions.length > 0 || asWritten.ok ? ok(positions) : asWritten;
          },
        }));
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
  const prose = new Map<Line, number>();
  for (const word of words) {
    if (!belongs(word) && /\p{L}{2}/u.test(word.text)) prose.set(word.line, (prose.get(word.line) ?? 0) + 1);
  }
  const sorted = sample.toSorted().join();

  const boards: Board[] = [];
  function keep(run: readonly Word[]): void {
    const symbols = run.flatMap((word) => word.symbols);
    if (symbols.length < fewest || new Set(symbols).size < 2) return;
    const [{ line }, last] = [run[0], run[run.length - 1]];
    const text = run.map((word) => word.text).join(' ');
    const isIndented = line.text.startsWith(' ');
    boards.push({ ...line, text, symbols, isIndented, lastPlace: last.line.place, words: prose.get(line) ?? 0 });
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

function positionOf({ start }: LeapPuzzle, board: Board, cells: Shape, legend: Legend): Result<Position> {
  const { line, symbols } = board;
  if (symbols.length !== cells.length) return fail(['routeCount', line, symbols.length, cells.length]);
  const position = [...start];
  for (const [index, cell] of cells.entries()) position[cell] = legend.get(symbols[index]) ?? -1;
  const isSound =
    position.toSorted().join() === start.toSorted().join() &&
    position.every((piece, cell) => (piece === NO_PAD) === (start[cell] === NO_PAD));
  return isSound ? ok(position) : fail(['routeFrogs', line, quoteOf(board)]);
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
