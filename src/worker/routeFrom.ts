import { parseMoves, positionsFrom } from '../core/moves';
import { type Move, type Position, samePosition } from '../core/puzzle';
import { familyOf, rulesOf } from '../families';
import { bestRoute, type Taste } from '../solver/bestRoute';
import type { Guide } from '../solver/guide';
import type { Search } from '../solver/search';

/**
 * Up to `most` moves of the shortest way on that the game shows. From any position on the puzzle's own solution it is
 * the rest of that solution, so a hint and a replay agree. The guide must have found the position's distance.
 */
export function* routeFrom(guide: Guide, position: Position, most: number): Search<Move[]> {
  const { puzzle } = guide;
  const { classicRoutes, intricacy } = familyOf(puzzle);
  const taste: Taste = {
    rules: rulesOf(puzzle),
    intricacy: intricacy && ((moves, from) => intricacy(puzzle, moves, from)),
  };
  const [whole, left] = [guide.distance(puzzle.start), guide.distance(position)];
  if (whole && left && left <= whole && whole <= most) {
    const classic = classicRoutes?.[puzzle.id];
    const solution = classic ? parseMoves(puzzle, classic).moves : yield* bestRoute(guide, taste, puzzle.start, most);
    const passed = positionsFrom(puzzle, puzzle.start, solution.slice(0, whole - left));
    if (samePosition(passed[whole - left], position)) return solution.slice(whole - left);
  }
  return yield* bestRoute(guide, taste, position, most);
}
