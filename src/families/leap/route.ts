import { range } from '../../core/numbers';
import { excerpt, fail, type NoteOf, ok, type Result, readEach } from '../../core/result';
import type { Entry, Stop } from '../../core/routeText';
import { LONGEST_FIELD } from '../../core/text';
import type { LeapFaultWords } from './faultWords';
import { goalMismatch } from './notation';
import type { LeapPuzzle } from './rules';
import { SYMBOLS } from './setup';
import { cellsOf, isNotation, type Legend, legendOf, translate } from './symbols';

type Read<Value> = Result<Value, NoteOf<LeapFaultWords>>;

interface Row extends Entry {
  readonly cells: string[];
}

export function readLeapStops(puzzle: LeapPuzzle, entries: readonly Entry[]): Read<Stop[][]> {
  const size = puzzle.start.length;
  const padNumbers = range(size)
    .map((cell) => cell + 1)
    .join('');
  const pieces = entries
    .flatMap((entry) => splitList(entry, size))
    .filter(({ text }) => text.replace(/\D/g, '') !== padNumbers || text.includes('o'));
  const sample = pieces
    .map((entry) => rowOf(entry, size, isNotation(entry.text)))
    .find((row) => looksLikeBoard(row, size));
  if (!sample) return ok([[]]);

  const inNotation = isNotation(sample.text);
  const known = new Set(inNotation ? SYMBOLS : sample.cells);
  // A line is a title or a remark unless it is mostly made of the board's symbols.
  const isMostlyKnown = ({ cells }: Row): boolean =>
    new Set(cells).size > 1 && cells.filter((cell) => known.has(cell)).length * 3 > cells.length * 2;
  const rows = pieces
    .map((entry) => rowOf(entry, size, inNotation))
    .filter((row) => looksLikeBoard(row, size) || isMostlyKnown(row));
  const readWith = (legend: Legend | null): Read<Stop[]> => readEach(rows, (row) => stopOf(puzzle, row, legend));

  const legend = inNotation ? ok(null) : legendsFor(sample.cells);
  if (!legend.ok) return legend;
  // A route may begin at its end, so the leftmost frog can be of either colour.
  const legends = legend.value?.flatMap((one) => [one, { ...one, frogs: one.frogs.toReversed() }]) ?? [null];
  const readings = legends.map(readWith);
  const sound = readings.flatMap((reading) => (reading.ok ? [reading.value] : []));
  return sound.length > 0 || readings[0].ok ? ok(sound) : readings[0];
}

/** Where the symbols alone cannot tell which is the gap, the puzzle's rules will. */
function legendsFor(cells: readonly string[]): Read<Legend[]> {
  const legend = legendOf(cells);
  if (legend.ok) return ok([legend.value]);
  const symbols = [...new Set(cells)];
  if (legend.fault[0] !== 'unclearGap') return legend;
  return ok(symbols.map((gap) => ({ gap, frogs: symbols.filter((symbol) => symbol !== gap) })));
}

/** Cuts "2212333, 2232133" into its positions, but leaves "2,2,1,2,3,3,3" whole. */
function splitList(entry: Entry, size: number): Entry[] {
  const items = entry.text
    .replace(/[[\]()"']/g, '')
    .split(/[,、;\s]+/)
    .filter(Boolean);
  const boards = items.filter((item) => [...item].length >= Math.max(2, size - 1));
  return boards.length > 1 && boards.length === items.length ? items.map((text) => ({ ...entry, text })) : [entry];
}

function rowOf(entry: Entry, size: number, inNotation: boolean): Row {
  const read = (text: string, label = entry.label): Row => ({
    line: entry.line,
    text,
    label,
    cells: inNotation ? [...text.replace(/[^\p{L}\d]/gu, '')] : cellsOf(text),
  });
  const whole = read(entry.text);
  if (whole.cells.length === size) return whole;

  // Perhaps a bare step number stands before it, or a remark beside it.
  const text = entry.text.slice(0, LONGEST_FIELD);
  const numbered = /^\s*(\d{1,6})[\s,;]\s*(.*)/.exec(text);
  const [label, rest] = numbered ? [Number(numbered[1]), numbered[2]] : [entry.label, text];
  const parts = [rest, rest.replace(/\b[A-Za-z][a-z]+\b.*/, ''), ...text.split(/\s+/)];
  const tries = [read(text.replace(/^ /, '')), ...parts.map((part) => read(part, label))];
  return tries.find((row) => looksLikeBoard(row, size)) ?? whole;
}

function looksLikeBoard({ text, cells }: Row, size: number): boolean {
  const symbols = new Set(cells).size;
  if (cells.length !== size || symbols < 2) return false;
  return symbols <= 3 || (isNotation(text) && cells.every((cell) => SYMBOLS.includes(cell)));
}

function stopOf({ setup }: LeapPuzzle, { cells, ...entry }: Row, legend: Legend | null): Read<Stop> {
  const { width, start } = setup;
  if (cells.length !== start.length) return fail(['routeCount', entry.line, cells.length, start.length]);
  const position = cells.map((cell) => SYMBOLS.indexOf((legend ? translate(legend, cell) : cell) ?? '?'));
  const mismatch = goalMismatch({ width, cells: start }, { width, cells: position });
  return mismatch ? fail(['routeFrogs', entry.line, excerpt(entry.text.trim())]) : ok({ ...entry, position });
}
