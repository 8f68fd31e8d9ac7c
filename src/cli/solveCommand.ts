import { formatMove, positionsAlong } from '../core/moves';
import { formatRoute } from '../core/routeText';
import { plainText } from '../core/text';
import { parsePuzzle } from '../families';
import { spaceOf } from '../families/engines';
import { wordFault } from '../families/faults';
import { narratorFor } from '../families/narrators';
import { describeAnswer } from '../i18n/verdict';
import { finish } from '../solver/search';
import { solve } from '../solver/solve';

export interface Report {
  readonly text: string;
  /** The puzzle was malformed or too large. */
  readonly failed: boolean;
}

/** The id in a link, or the text itself without the quotes that a spreadsheet may add. */
function idIn(input: string): string {
  const text = plainText(input)
    .trim()
    .replace(/^(["'])(.*)\1$/, '$2')
    .trim();
  return /#\/(?:play|explore|edit)\/([^/?]*)/.exec(text)?.[1] ?? text;
}

export function report(input: string, asJson: boolean): Report {
  const refusal = (id: string, error: string): Report => ({
    text: asJson ? JSON.stringify({ id, error }) : `${id}: ${error}`,
    failed: true,
  });

  const typed = idIn(input);
  const parsed = parsePuzzle(typed);
  if (!parsed.ok) return refusal(typed, wordFault(typed, parsed.fault, 'en'));
  const puzzle = parsed.value;
  const narrator = narratorFor(puzzle, 'en');
  const { answer, guide } = finish(solve(puzzle, spaceOf(puzzle)));
  const verdict = describeAnswer(answer, narrator, 'en');
  if (answer.kind === 'tooLarge') return refusal(puzzle.id, verdict);

  const moves = finish(guide.route(puzzle.start));
  const { optimal, solutions } = answer.kind === 'solvable' ? answer : { optimal: null, solutions: 0n };
  if (asJson) {
    return {
      text: JSON.stringify({ id: puzzle.id, optimal, solutions: String(solutions), moves: moves.map(formatMove) }),
      failed: false,
    };
  }
  const table = optimal === null ? [] : [formatRoute(narrator, positionsAlong(puzzle, moves))];
  return { text: [puzzle.id, verdict, ...table, ''].join('\n'), failed: false };
}
