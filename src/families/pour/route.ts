import { sum } from '../../core/numbers';
import { excerpt, fail, type NoteOf, ok, type Result, readEach } from '../../core/result';
import type { Entry, Stop } from '../../core/routeText';
import { LONGEST_FIELD } from '../../core/text';
import { formatAmount, parseAmount, UNIT } from './amount';
import type { PourFaultWords } from './faultWords';
import type { PourPuzzle } from './rules';
import type { Vessel } from './setup';
import { readList } from './typedList';

type Read<Value> = Result<Value, NoteOf<PourFaultWords>>;

/** An entry with the amounts found in it; null where it could not be read. */
interface Row extends Entry {
  readonly amounts: number[] | null;
}

const WORD = /[a-z]{2}|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/iu;

export function readPourStops(puzzle: PourPuzzle, entries: readonly Entry[]): Read<Stop[][]> {
  const { vessels } = puzzle.setup;
  const rows = entries.flatMap((entry) => rowOf(entry, vessels.length) ?? []);
  // A start that equals the capacities can go too, for every route is taken to begin at the start.
  if (rows.length > 1 && isHeading(rows[0], vessels)) rows.shift();
  const stops = readEach(withoutNumberColumn(rows, vessels.length), (row) => stopOf(puzzle, row));
  return stops.ok ? ok([stops.value]) : stops;
}

function isHeading({ label, amounts }: Row, vessels: readonly Vessel[]): boolean {
  const capacities = vessels.map((vessel) => vessel.capacity).join();
  // In "step 10 7 3" the first capacity passes for a step number.
  return amounts?.join() === capacities || [(label ?? 0) * UNIT, amounts].join() === capacities;
}

/** Where most rows have one amount too many, the first of each is a step number, if those run one way. The start may lack one. */
function withoutNumberColumn(rows: readonly Row[], vessels: number): readonly Row[] {
  const isNumbered = (row: Row): boolean => row.label === null && row.amounts?.length === vessels + 1;
  if (rows.length < 2 || rows.filter(isNumbered).length * 2 <= rows.length) return rows;
  const numbers = rows.filter(isNumbered).map((row) => row.amounts?.[0] ?? 0);
  const turns = new Set(numbers.slice(1).map((number, index) => Math.sign(number - numbers[index])));
  if (turns.size > 1 || turns.has(0)) return rows;
  return rows.map((row, index) => {
    if (!row.amounts || (index === 0 && !isNumbered(row))) return row;
    const [label, ...amounts] = row.amounts;
    return { ...row, label: label / UNIT, amounts };
  });
}

/** Null for a title, a rule or a remark. A position may have a remark before or after it. */
function rowOf(entry: Entry, vessels: number): Row | null {
  const { text } = entry;
  if (!/\d/.test(text)) return null;
  const whole = amountsIn(text);
  if (whole) return { ...entry, amounts: whole };
  const lettered = /^(?:[\s,、]*\p{L}\d+(?:\.\d+)?)+\s*$/u.test(text.slice(0, LONGEST_FIELD));
  if (lettered) return { ...entry, amounts: amountsIn(text.replace(/\p{L}/gu, ' ')) };
  if (!WORD.test(text)) return { ...entry, amounts: null };

  const runs = text
    .slice(0, LONGEST_FIELD)
    .split(/\p{L}+/u)
    .map(amountsIn);
  // Only at the head of the line can one number too many be the step's.
  const amounts = runs.find((run, index) => run?.length === vessels || (index === 0 && run?.length === vessels + 1));
  if (amounts) return { ...entry, amounts };
  const isBotchedPosition = runs.some((run) => run && run.length >= Math.max(2, vessels - 1));
  return isBotchedPosition ? { ...entry, amounts: null } : null;
}

function amountsIn(text: string): number[] | null {
  if (text.length > LONGEST_FIELD) return null;
  // A bullet is no minus sign, and the commas of a table's row are never a thousands mark.
  const cells = text.replace(/^\s*[-*]\s/, '').replace(/;\s*$/, '');
  const list = readList(cells.includes(';') ? cells : cells.replaceAll(',', ' '), false);
  if (!list.ok) return null;
  const amounts = list.value.items.map((item) => parseAmount(item.replace('d', '')));
  return amounts.every((amount) => amount !== null) ? amounts : null;
}

function stopOf({ setup }: PourPuzzle, { amounts, ...entry }: Row): Read<Stop> {
  const { vessels, start } = setup;
  const { line } = entry;
  if (!amounts) return fail(['routeUnreadable', line, excerpt(entry.text.trim())]);
  if (amounts.length !== vessels.length) return fail(['routeCount', line, amounts.length, vessels.length]);
  if (!setup.tap && !setup.drain && sum(amounts) !== sum(start)) {
    return fail(['routeTotal', line, formatAmount(sum(amounts)), formatAmount(sum(start))]);
  }
  const over = amounts.findIndex((amount, vessel) => amount > vessels[vessel].capacity);
  if (over < 0) return ok({ ...entry, position: amounts });
  return fail(['routeOverfull', line, over + 1, formatAmount(vessels[over].capacity), formatAmount(amounts[over])]);
}
