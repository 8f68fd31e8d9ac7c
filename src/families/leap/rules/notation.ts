import { range } from '../../../core/numbers';
import { parseOptions } from '../../../core/options';
import { fail, type NoteOf, ok, type Result } from '../../../core/result';
import type { LeapFaultWords, Part } from '../words/faultWords';
import { LEAP_OPTIONS, type LeapOptions, type LeapSetup, MOST_CELLS, NO_PAD, type Pond, SYMBOLS } from './setup';

type Fault = NoteOf<LeapFaultWords>;

export function formatPond({ width, cells }: Pond): string {
  const symbols = cells.map((cell) => SYMBOLS[cell]).join('');
  return range(cells.length / width)
    .map((row) => symbols.slice(row * width, (row + 1) * width))
    .join('-');
}

export function formatLeapId(setup: LeapSetup): string {
  const ponds = [setup.start, setup.goal].map((cells) => formatPond({ width: setup.width, cells }));
  return ['leap', ...ponds, ...LEAP_OPTIONS.filter((option) => setup[option])].join('_');
}

export function parsePond(text: string, part: Part): Result<Pond, Fault> {
  const rows = text.split('-');
  const symbols = [...rows.join('')];
  const stray = symbols.find((symbol) => !SYMBOLS.includes(symbol));
  if (stray) return fail(['badSymbol', part, stray]);
  if (rows.some((row) => row === '' || row.length !== rows[0].length)) return fail(['unevenRows', part]);
  if (symbols.length > MOST_CELLS) return fail(['tooManyCells', part, symbols.length]);
  return ok({ width: rows[0].length, cells: symbols.map((symbol) => SYMBOLS.indexOf(symbol)) });
}

/** Why this goal does not go with this start; null if it does. */
export function goalMismatch(start: Pond, goal: Pond): Fault | null {
  const sameShape =
    start.width === goal.width &&
    start.cells.length === goal.cells.length &&
    start.cells.every((cell, index) => (cell === NO_PAD) === (goal.cells[index] === NO_PAD));
  if (!sameShape) return ['otherShape'];
  return start.cells.toSorted().join() === goal.cells.toSorted().join() ? null : ['otherFrogs'];
}

/** Why this pond cannot be the ring that the options ask for; null if it can, or if they ask for none. */
export function ringMismatch({ width, cells }: Pond, { ring, far }: LeapOptions): Fault | null {
  if (!ring) return null;
  if (cells.length > width || cells.includes(NO_PAD)) return ['ringShape'];
  // On a smaller ring two different hops would join the same pads.
  const fewest = far ? 7 : 5;
  return width < fewest ? ['ringTooSmall', width, fewest] : null;
}

/** Reads the fields that follow `leap` in an id. */
export function parseLeapFields(fields: readonly string[]): Result<LeapSetup, Fault> {
  const [startField, goalField, ...optionFields] = fields;
  if (!startField) return fail(['noStart']);
  if (!goalField) return fail(['noGoal']);
  const start = parsePond(startField, 'start');
  if (!start.ok) return start;
  const goal = parsePond(goalField, 'goal');
  if (!goal.ok) return goal;
  const mismatch = goalMismatch(start.value, goal.value);
  if (mismatch) return fail(mismatch);
  const options = parseOptions(optionFields, LEAP_OPTIONS);
  if (!options.ok) return options;
  const noRing = ringMismatch(start.value, options.value);
  if (noRing) return fail(noRing);
  return ok({ width: start.value.width, start: start.value.cells, goal: goal.value.cells, ...options.value });
}
