// How a claim is written, and what the checks of every family share.
import { positionKey } from '../../core/puzzle';

export const NUMBER = String.raw`\d+(?:\.\d+)?`;
export const PARTS = {
  '#': `(${NUMBER})`,
  VESSEL: `(the (?:[a-z]+ )?(?:${NUMBER}|drinker|tap))`,
  LIST: `(${NUMBER}(?:(?:, | and )${NUMBER})*)`,
  SUM: String.raw`([\d.×]+(?:\s−\s[\d.×]*\d)*)`,
};

/** In a pattern, `#` captures a number, and `VESSEL`, `LIST` and `SUM` what they say. */
export const claim = (pattern, check) => ({
  pattern: new RegExp(
    pattern.replace(/#|VESSEL|LIST|SUM/g, (part) => PARTS[part]),
    'gi',
  ),
  check,
});

export const amount = (text) => Math.round(text * 1000);
export const amounts = (list) => list.split(/, | and /).map(amount);

export const isSame = (one, other) => one.toSorted().join() === other.toSorted().join();

/** Every position within so many moves, by a plain search. */
export function reached(puzzle, from = puzzle.start, depth = Infinity, isRuledOut = () => false) {
  const found = new Map([[positionKey(from), [from, 0]]]);
  for (const [position, moves] of found.values()) {
    for (const next of moves < depth ? puzzle.moves(position).map((move) => puzzle.apply(position, move)) : []) {
      if (!found.has(positionKey(next)) && !isRuledOut(next)) found.set(positionKey(next), [next, moves + 1]);
    }
  }
  return [...found.values()].map(([position]) => position);
}

export const isWon = ({ puzzle, position, step }, moves) =>
  puzzle.isGoal(position) && step.moves.length === Number(moves);

/** The right answers are just those that pass the check. */
export const marksBy = ({ step }, isRight) => step.options.every(({ label, fault }) => isRight(label) === !fault);
