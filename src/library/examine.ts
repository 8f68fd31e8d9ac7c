import { idIn } from '../address/address';
import { formatMove, positionsAlong } from '../core/moves';
import type { Puzzle } from '../core/puzzle';
import { excerpt } from '../core/result';
import { formatRoute } from '../core/route/routeText';
import { LONGEST_LINK } from '../core/text';
import { LONGEST_ID, narratorFor, parsePuzzle, wordFault } from '../families';
import { describeAnswer } from '../i18n/verdict';
import { finish } from '../solver/search';
import { solve } from '../solver/solve';
import { strategyFor } from './strategyFor';
import type { Refusal, Solution } from './types';

export function readPuzzle(input: string): Puzzle | Refusal {
  if (typeof input !== 'string') throw new TypeError(`A puzzle’s id is a string, not ${typeof input}.`);
  const id = idIn(input.slice(0, LONGEST_LINK));
  const parsed = parsePuzzle(id);
  if (parsed.ok) return parsed.value;
  return { id: id.length > LONGEST_ID ? excerpt(id) : id, error: wordFault(id, parsed.fault, 'en') };
}

export interface Examination {
  readonly result: Solution | Refusal;
  /** The same for a person to read, with the table of positions. */
  describe(): string;
}

function refused(result: Refusal): Examination {
  return { result, describe: () => `${result.id}: ${result.error}` };
}

export function examine(input: string): Examination {
  const puzzle = readPuzzle(input);
  if ('error' in puzzle) return refused(puzzle);
  const { id } = puzzle;
  const narrator = narratorFor(puzzle, 'en');
  const { answer, guide } = finish(solve(puzzle, strategyFor(puzzle)));
  const verdict = describeAnswer(answer, narrator, 'en');
  if (answer.kind === 'tooLarge') return refused({ id, error: verdict });

  const moves = finish(guide.route(puzzle.start));
  const { optimal, solutions } = answer.kind === 'solvable' ? answer : { optimal: null, solutions: 0n };
  return {
    result: { id, optimal, solutions: String(solutions), moves: moves.map(formatMove) },
    describe() {
      const table = optimal === null ? [] : [formatRoute(narrator, positionsAlong(puzzle, moves))];
      return [id, verdict, ...table, ''].join('\n');
    },
  };
}
