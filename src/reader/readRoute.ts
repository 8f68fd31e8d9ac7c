import { formatMoves } from '../core/moves';
import type { Puzzle } from '../core/puzzle';
import { fail, ok, type Result } from '../core/result';
import type { Reader, Reading } from '../core/route/reading';
import { linesOf } from '../core/route/routeText';
import { LONGEST_ROUTE } from '../core/text';
import type { Search } from '../solver/search';
import { join, type Route } from './join';
import { highest, isCredible, leaders, showsSlip } from './rank';
import { type Walk, walk } from './walk';

/**
 * Tries each way in which the text may be meant, and keeps the one that the rules bear out best.
 * Several routes come back only where they are equally good, and the player has to choose.
 */
export function* readRoute(puzzle: Puzzle, reader: Reader, text: string): Search<Result<Route[]>> {
  if (text.length > LONGEST_ROUTE) return fail(['textTooLong', LONGEST_ROUTE]);
  const best: Record<Reading['kind'], Walk[]> = { positions: [], moves: [] };
  const lines = linesOf(text);
  yield 0;
  for (const reading of reader.readings(puzzle, lines)) {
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
