import fc from 'fast-check';
import { formatMoves, positionAfter } from '../core/moves';
import { legalMoves } from '../core/puzzle';
import { FAMILIES, puzzleOf, wordFault } from '../families';
import { readRoute } from '../reader/readRoute';
import { finish } from '../solver/search';

const READERS = {};
for (const { name, reader } of FAMILIES) READERS[name] = (await reader?.())?.default;

/** A random game of at least one move, in one of these puzzles. */
export const games = (ids) =>
  fc
    .tuple(ids, fc.array(fc.nat(), { minLength: 1 }))
    .map(([id, picks]) => {
      const puzzle = puzzleOf(id);
      const moves = [];
      for (const pick of picks) {
        const legal = legalMoves(puzzle, positionAfter(puzzle, [...moves], moves.length));
        if (legal.length > 0) moves.push(legal[pick % legal.length]);
      }
      return { id, moves };
    })
    .filter(({ moves }) => moves.length > 0);

/** What the reader makes of a text, in a form that is easy to assert on. */
export function read(id, text, answers = {}) {
  const puzzle = puzzleOf(id);
  const routes = finish(readRoute(puzzle, READERS[puzzle.family], text, answers));
  if (!routes.ok) return { message: wordFault(id, routes.fault, 'en') };
  const [{ moves, filled, question, ending }] = routes.value;
  const last = positionAfter(puzzle, moves, moves.length);
  return {
    message: question ? wordFault(id, question.fault, 'en') : null,
    asks: question?.line,
    question,
    moves: formatMoves(moves),
    length: moves.length,
    filled: filled.length,
    last: puzzle.format(last),
    won: puzzle.isGoal(last),
    ending,
    choices: routes.value.map((route) => formatMoves(route.moves)),
  };
}
