import { fail, type NoteOf, ok, type Result } from '../../../core/result';
import { LONGEST_FIELD, plainText } from '../../../core/text';
import { formatPond, goalMismatch, parsePond, ringMismatch } from '../rules/notation';
import { BLACK, type LeapOptions, type Pond, WHITE } from '../rules/setup';
import type { LeapFaultWords, Part } from '../words/faultWords';
import { areRows, cellsOf, inOwnSigns, isNotation, type Legend, legendOf, translate } from './symbols';

type Fault = NoteOf<LeapFaultWords>;

/** The editor's fields, as typed. */
export interface LeapFields extends LeapOptions {
  readonly board: string;
  readonly goal: string;
  /** The program wrote the board, so it is in the notation of ids even if it has no frog or no empty pad. */
  readonly isDrawn: boolean;
  /** The sign that the player chose for the gap, when asked. */
  readonly gap?: string;
}

/** As much as was understood. The goal is given even where it does not go with the start. */
export interface LeapReading {
  readonly start: Pond | null;
  readonly goal: Pond | null;
  readonly problem: { readonly field: 'board' | 'goal'; readonly fault: Fault } | null;
}

export function readLeapFields(fields: LeapFields): LeapReading {
  const board = readBoard(fields);
  if (!board.ok) return { start: null, goal: null, problem: { field: 'board', fault: board.fault } };
  const { pond: start, legend } = board.value;
  const goal = readGoal(fields.goal, start, legend);
  const noRing = ringMismatch(start, fields);
  if (noRing) return { start, goal: goal.ok ? goal.value : null, problem: { field: 'board', fault: noRing } };
  if (!goal.ok) return { start, goal: null, problem: { field: 'goal', fault: goal.fault } };
  const fault = goalMismatch(start, goal.value);
  return { start, goal: goal.value, problem: fault && { field: 'goal', fault } };
}

/** The fields for a start and a goal that were drawn on the board: in the signs that were typed, if those can show them. */
export function drawnFields(before: LeapFields, start: Pond, goal: Pond | null): LeapFields {
  const drawn = { ...before, board: formatPond(start), goal: goal ? formatPond(goal) : '', isDrawn: true };
  const typed = readBoard(before);
  if (!typed.ok || !typed.value.legend) return drawn;
  const { legend } = typed.value;
  const own = { ...before, board: inOwnSigns(legend, drawn.board), goal: inOwnSigns(legend, drawn.goal) };
  const [fromOwn, fromDrawn] = [own, drawn].map(readLeapFields).map((read) => JSON.stringify([read.start, read.goal]));
  return fromOwn === fromDrawn ? own : drawn;
}

/** The legend is null where the board is in the notation of ids. */
function readBoard({ board, goal, isDrawn, gap }: LeapFields): Result<{ pond: Pond; legend: Legend | null }, Fault> {
  if (board.length > LONGEST_FIELD) return fail(['textTooLong', LONGEST_FIELD]);
  const text = plainText(board);
  if (text.trim() === '') return fail(['noBoard']);
  const legend = isDrawn || isNotation(text) ? ok(null) : legendOf(ownRowsOf(text).flat(), gap);
  if (!legend.ok) return legend;
  const pond = readPond(text, legend.value, 'start');
  if (!pond.ok) return pond;

  // White frogs go right. So of two sides that are to swap the first is white, whatever the signs call it.
  const end = readGoal(goal, pond.value, legend.value);
  const hasOtherGoal = end.ok && !goalMismatch(pond.value, end.value) && !standsFirst(WHITE, end.value);
  if (!legend.value || !standsFirst(BLACK, pond.value) || hasOtherGoal)
    return ok({ pond: pond.value, legend: legend.value });
  return ok({ pond: recoloured(pond.value), legend: { ...legend.value, frogs: legend.value.frogs.toReversed() } });
}

/** Whether the frogs stand as two sides, with this colour before the other in every row and column. */
export function standsFirst(colour: number, { width, cells }: Pond): boolean {
  const cellsWith = (frog: number): number[] => [...cells.keys()].filter((cell) => cells[cell] === frog);
  const [own, others] = [cellsWith(colour), cellsWith(WHITE + BLACK - colour)];
  const areInLine = (one: number, other: number): boolean =>
    one % width === other % width || Math.floor(one / width) === Math.floor(other / width);
  const isAhead = (cell: number): boolean => others.every((other) => cell < other || !areInLine(cell, other));
  return own[0] < others[0] && own.every(isAhead);
}

/** With white for black, and black for white. */
export function recoloured(pond: Pond): Pond {
  return { ...pond, cells: pond.cells.map((cell) => (cell === WHITE || cell === BLACK ? WHITE + BLACK - cell : cell)) };
}

function readGoal(typed: string, start: Pond, legend: Legend | null): Result<Pond, Fault> {
  if (typed.length > LONGEST_FIELD) return fail(['textTooLong', LONGEST_FIELD]);
  const text = plainText(typed);
  if (text.trim() === '') return ok({ width: start.width, cells: start.cells.toReversed() });
  const inLegend = readPond(text, legend, 'goal');
  return !inLegend.ok && isNotation(text) ? readPond(text, null, 'goal') : inLegend;
}

function readPond(text: string, legend: Legend | null, part: Part): Result<Pond, Fault> {
  if (!legend) return parsePond(rowsOf(text).join('-'), part);
  const rows = ownRowsOf(text);
  const stranger = rows.flat().find((cell) => translate(legend, cell) === null);
  if (stranger) return fail(['strangeSymbol', stranger]);
  return parsePond(rows.map((row) => row.map((cell) => translate(legend, cell)).join('')).join('-'), part);
}

/** The cells of a board in the player's own symbols, row by row. */
function ownRowsOf(text: string): string[][] {
  const bare = text.replace(/[()[\]{}"']/g, ' ').trim();
  const cuts = [/[\s,、;/|│┃║丨]+/, /\s*-\s*/].map((mark) => bare.split(mark).filter(Boolean));
  const listed = bare.split(/\s*[/;]\s*/).map((row) => row.replace(/[\s,、]/g, ''));
  const nested = (text.match(/\[[^[\]]+\]/g) ?? []).map((row) => row.replace(/[[\]\s,"']/g, ''));
  return [...cuts, listed, nested].find(areRows)?.map((row) => [...row]) ?? [cellsOf(text)];
}

/** Rows end at a dash, a slash or a line's end. Spaces end them too where they part mixed runs of equal length. */
function rowsOf(text: string): string[] {
  const bare = text.replace(/[()[\]{}"',、|│]/g, '').trim();
  const words = bare.split(/\s+/);
  if (
    !/[-/;\n]/.test(bare) &&
    words.every((word) => word.length === words[0].length) &&
    words.some((word) => new Set(word).size > 1)
  )
    return words;
  return bare.split(/\s*[-/;\n]\s*/).map((row) => row.replace(/\s/g, ''));
}
