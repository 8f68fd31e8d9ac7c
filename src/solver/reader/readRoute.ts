import { formatMoves } from '../../core/moves';
import type { Puzzle } from '../../core/puzzle';
import type { Reader, Reading } from '../../core/reading';
import { fail, ok, type Result } from '../../core/result';
import { linesOf } from '../../core/routeText';
import { LONGEST_ROUTE } from '../../core/text';
import type { Search } from '../search';
import { join, type Route } from './join';
import { type Walk, walk } from './walk';

/** Filling gaps is the costly part, so only this many of the readings that tie are tried. */
const MOST_FINALISTS = 6;

/**
 * Tries each way in which the text may be meant, and keeps the one that the rules bear out best.
 * Several routes come back only where they are equally good, and the player has to choose.
 */
export function* readRoute(puzzle: Puzzle, reader: Reader, text: string): Search<Result<Route[]>> {
  if (text.length > LONGEST_ROUTE) return fail(['textTooLong', LONGEST_ROUTE]);
  const best: Record<Reading['kind'], Walk[]> = { positions: [], moves: [] };
  for (const reading of reader.readings(puzzle, linesOf(text))) {
    for (const isUpward of reading.kind === 'positions' ? [false, true] : [false]) {
      const walked = yield* walk(puzzle, reading, isUpward);
      if (isCredible(walked)) best[reading.kind] = leaders([...best[reading.kind], walked]);
    }
    yield 0;
  }

  const finalists = showsSlip(best.positions[0], best.moves[0])
    ? best.positions
    : leaders([...best.positions, ...best.moves]);
  const routes: Route[] = [];
  for (const walked of finalists) routes.push(yield* join(puzzle, walked));
  if (routes.length === 0) return fail(['noRoute']);

  const sound = routes.filter((route) => !route.mistake);
  if (sound.length === 0) return ok(highest(routes, (route) => route.moves.length).slice(0, 1));
  const tied = highest(sound, (route) => -route.filled.length);
  const spelt = tied.map((route) => formatMoves(route.moves));
  return ok(tied.filter((_, index) => spelt.indexOf(spelt[index]) === index));
}

function highest<Item>(items: readonly Item[], worth: (item: Item) => number): Item[] {
  const most = Math.max(...items.map(worth));
  return items.filter((item) => worth(item) === most);
}

/** The walks that fit best, and of those the least doubtful. */
function leaders(walks: readonly Walk[]): Walk[] {
  return highest(highest(walks, fitOf), (walked) => -doubtOf(walked)).slice(0, MOST_FINALISTS);
}

/** In legal steps. The goal proves less where a search led to it, or where the text goes on. */
function fitOf({ reading, legalSteps, statesStart, faults, gaps, ending }: Walk): number {
  const arrival = { short: 0, pastGoal: 0.75, atGoal: gaps > 0 ? 0.9 : 2 }[ending];
  return legalSteps * (reading.stepWorth ?? 1) + Number(statesStart) - faults / 2 + arrival;
}

/** A list runs downward, unless its step numbers count down. */
function doubtOf({ reading, isUpward }: Walk): number {
  const numbered = ({ label }: { label: number | null }): boolean => label !== null;
  const countsDown = (reading.pieces.find(numbered)?.label ?? 0) > (reading.pieces.findLast(numbered)?.label ?? 0);
  return reading.doubt + Number(reading.kind === 'positions' && isUpward !== countsDown);
}

/** With gaps filled in almost anything is legal, so a doubtful reading needs something in its favour. */
function isCredible(walked: Walk): boolean {
  const { stops, mistake, legalSteps, statesStart, ending, isUpward } = walked;
  if (isUpward && ending === 'pastGoal') return false;
  if (legalSteps > 0 || statesStart || ending === 'atGoal') return true;
  return doubtOf(walked) === 0 && (stops.length > 0 || mistake !== null);
}

/** Where each move comes with its position, right moves must not hide a wrong position, which breaks two steps. */
function showsSlip(positions?: Walk, moves?: Walk): boolean {
  if (!positions || !moves) return false;
  const { legalSteps, faults, gaps } = positions;
  const slips = Math.max(faults, Math.ceil(gaps / 2));
  const isStepByStep = positions.reading.pieces.length >= moves.legalSteps;
  return isStepByStep && legalSteps >= slips && slips > 0 && legalSteps + 2 * slips >= moves.legalSteps;
}
