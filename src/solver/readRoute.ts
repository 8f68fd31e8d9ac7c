import type { Engine } from '../core/engine';
import type { Puzzle } from '../core/puzzle';
import { fail, type Result } from '../core/result';
import { splitRoute } from '../core/routeText';
import { LONGEST_ROUTE } from '../core/text';
import { type JoinedRoute, joinRoute } from './joinRoute';
import type { Search } from './search';

/** Reads a pasted list of positions and checks every step of it. */
export function* readRoute(puzzle: Puzzle, engine: Engine, text: string): Search<Result<JoinedRoute>> {
  if (text.length > LONGEST_ROUTE) return fail(['textTooLong', LONGEST_ROUTE]);
  const readings = engine.readStops(puzzle, splitRoute(text, puzzle.start.length));
  return readings.ok ? yield* joinRoute(puzzle, readings.value) : readings;
}
