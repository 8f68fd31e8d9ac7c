// The textbook searches, recorded move by move so that they can be drawn.
import { MOST_SURVEYED } from '../core/limits';
import { sum } from '../core/numbers';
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
  /** False where the search tried more than the nodes above, which still end with its route. The figures below are always of the whole search. */
  readonly isAllRecorded: boolean;
  /** How many positions it reached, not counting those struck out. */
  readonly tried: number;
  readonly solutions: number;
  /** The length of the first solution found. */
  readonly length: number | null;
  /** How many of the positions reached took fewer moves than that. */
  readonly nearer: number;
  /** It was stopped at its limit, so finding nothing proves nothing. */
  readonly isCutShort: boolean;
}

const MOST_RECORDED = 100_000;
const MOST_TRIED = 200_000;

interface Reached {
  readonly parent: Reached | null;
  readonly choice: number;
  readonly depth: number;
  readonly position: Position;
  readonly fate: Fate;
  /** Its number, once it is recorded. */
  node?: number;
  readonly moves: readonly Move[];
  movesTried: number;
}

export function* trace(puzzle: Puzzle, strategy: Strategy): Search<Trace> {
  const isBreadth = strategy === 'breadth';
  const remembers = isBreadth || strategy === 'depth';
  const seen = new Set<string>();
  /** Breadth-first works at its `head`, as on a queue. The others work at its end, as on a stack. */
  const open: Reached[] = [];
  const values: number[] = [];
  const tree: Pick<Trace, 'parents' | 'choices' | 'fates'> = { parents: [], choices: [], fates: [] };
  const layerSizes: number[] = [];
  let [head, nodes, tried, solutions] = [0, 0, 0, 0];
  let length: number | null = null;

  function fateOf(position: Position): Fate {
    if (remembers && seen.size === seen.add(positionKey(position)).size) return 'repeat';
    if (puzzle.isGoal(position)) return 'goal';
    if (!remembers && puzzle.moves(position).length === 0) return 'stuck';
    return strategy === 'prune' && puzzle.jammed(position).length > 0 ? 'jammed' : 'new';
  }

  /** Records a position, after any of its ancestors that came too late to be recorded. */
  function record(last: Reached): void {
    const line: Reached[] = [];
    for (let one: Reached | null = last; one && one.node === undefined; one = one.parent) line.push(one);
    for (const one of line.reverse()) {
      one.node = tree.parents.length;
      values.push(...one.position);
      tree.parents.push(one.parent?.node ?? -1);
      tree.choices.push(one.choice);
      tree.fates.push(one.fate);
    }
  }

  function reach(position: Position, parent: Reached | null, choice: number): void {
    const fate = fateOf(position);
    const depth = parent ? parent.depth + 1 : 0;
    const moves = fate === 'new' ? legalMoves(puzzle, position) : [];
    const reached: Reached = { parent, choice, depth, position, fate, moves, movesTried: 0 };
    if (nodes++ < MOST_RECORDED || (fate === 'goal' && length === null)) record(reached);
    if (fate === 'repeat') return;
    tried++;
    layerSizes[depth] = (layerSizes[depth] ?? 0) + 1;
    if (fate === 'new') open.push(reached);
    if (fate === 'goal') {
      solutions++;
      length ??= depth;
    }
  }

  const isOver = (): boolean => head === open.length || (remembers && solutions > 0);
  reach(puzzle.start, null, 0);
  for (let rounds = 0; !isOver() && tried < (isBreadth ? MOST_SURVEYED : MOST_TRIED); rounds++) {
    const from = open[isBreadth ? head : open.length - 1];
    const choice = from.movesTried++;
    const move = from.moves.at(choice);
    if (move) reach(puzzle.apply(from.position, move), from, choice);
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
    nearer: sum(layerSizes.slice(0, length ?? 0)),
    isCutShort: !isOver(),
  };
}
