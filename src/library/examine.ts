import { formatMove, positionsAlong } from '../core/moves';
import type { Puzzle } from '../core/puzzle';
import { excerpt } from '../core/result';
import { formatRoute } from '../core/route/routeText';
import { LONGEST_LINK, plainText } from '../core/text';
import { LONGEST_ID, parsePuzzle } from '../families';
import { wordFault } from '../families/faults';
import { narratorFor } from '../families/narrators';
import { describeAnswer } from '../i18n/verdict';
import { finish } from '../solver/search';
import { solve } from '../solver/solve';
import { strategyFor } from './strategyFor';
import type { Refusal, Solution } from './types';

/** The id in a link, or the text itself without the quotes that a spreadsheet may add. */
function idIn(input: string): string {
  const text = plainText(input)
    .trim()
    .replace(/^(["'])(.*)\1$/, '$2')
    .trim();
  return /#\/(?:play|explore|edit|embed)\/([^/?]*)/.exec(text)?.[1] ?? text;
}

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
