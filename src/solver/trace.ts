// The textbook searches, recorded move by move so that they can be drawn.
import { MOST_SURVEYED } from '../core/limits';
import { legalMoves, type Move, type Position, type Puzzle, positionKey } from '../core/puzzle';
import { isPauseDue, type Search } from './search';

/**
 * `breadth` and `depth` strike out repeats and stop at the first goal. `backtrack` remembers nothing and follows every
 * line of play, so it suits one-way puzzles only; `prune` does the same but turns back at a jam.
 */
export type Strategy = 'breadth' | 'depth' | 'backtrack' | 'prune';

/** What became of a position. The search goes on only from one that is `new`. */
export type Fate = 'new' | 'repeat' | 'goal' | 'stuck' | 'jammed';

/** A tree with a node for the start and one for each move tried, numbered in the order tried. */
export interface Trace {
  readonly strategy: Strategy;
  /** Each node's position, end to end. */
  readonly values: Int32Array;
  /** -1 for the start. */
  readonly parents: number[];
  /** Which of its parent's legal moves led to each node. */
  readonly choices: number[];
  readonly fates: Fate[];
  /** False where the search went on beyond the nodes above. The figures below are always of the whole search. */
  readonly isAllRecorded: boolean;
  /** How many positions it reached, not counting those struck out. */
  readonly tried: number;
  readonly solutions: number;
  /** The length of the first solution found. */
  readonly length: number | null;
  /** It was stopped at its limit, so finding nothing proves nothing. */
  readonly isCutShort: boolean;
}

const MOST_RECORDED = 100_000;
const MOST_TRIED = 200_000;

interface Open {
  readonly node: number;
  readonly depth: number;
  readonly position: Position;
  readonly moves: readonly Move[];
  movesTried: number;
}

export function* trace(puzzle: Puzzle, strategy: Strategy): Search<Trace> {
  const isBreadth = strategy === 'breadth';
  const remembers = isBreadth || strategy === 'depth';
  const seen = new Set<string>();
  /** Breadth-first works at its `head`, as on a queue. The others work at its end, as on a stack. */
  const open: Open[] = [];
  const values: number[] = [];
  const tree: Pick<Trace, 'parents' | 'choices' | 'fates'> = { parents: [], choices: [], fates: [] };
  let [head, nodes, tried, solutions] = [0, 0, 0, 0];
  let length: number | null = null;

  function fateOf(position: Position): Fate {
    if (remembers && seen.size === seen.add(positionKey(position)).size) return 'repeat';
    if (puzzle.isGoal(position)) return 'goal';
    if (!remembers && puzzle.moves(position).length === 0) return 'stuck';
    return strategy === 'prune' && puzzle.jammed(position).length > 0 ? 'jammed' : 'new';
  }

  function reach(position: Position, depth: number, parent: number, choice: number): void {
    const fate = fateOf(position);
    if (nodes < MOST_RECORDED) {
      values.push(...position);
      tree.parents.push(parent);
      tree.choices.push(choice);
      tree.fates.push(fate);
    }
    if (fate === 'new') open.push({ node: nodes, depth, position, moves: legalMoves(puzzle, position), movesTried: 0 });
    if (fate !== 'repeat') tried++;
    if (fate === 'goal') {
      solutions++;
      length ??= depth;
    }
    nodes++;
  }

  const isOver = (): boolean => head === open.length || (remembers && solutions > 0);
  reach(puzzle.start, 0, -1, 0);
  for (let rounds = 0; !isOver() && tried < (isBreadth ? MOST_SURVEYED : MOST_TRIED); rounds++) {
    const from = open[isBreadth ? head : open.length - 1];
    const choice = from.movesTried++;
    const move = from.moves.at(choice);
    if (move) reach(puzzle.apply(from.position, move), from.depth + 1, from.node, choice);
    else if (isBreadth) head++;
    else open.pop();
    if (isPauseDue(rounds)) yield tried;
  }
  return {
    ...tree,
    strategy,
    values: Int32Array.from(values),
    isAllRecorded: nodes <= MOST_RECORDED,
    tried,
    solutions,
    length,
    isCutShort: !isOver(),
  };
}
