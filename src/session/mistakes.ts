// What kind of mistake a move is. Review, Try again and the coach all explain one in this way.
import type { Cost } from '../core/answer';
import { positionsAlong } from '../core/moves';
import { type Move, type Position, type Puzzle, positionKey } from '../core/puzzle';
import type { Link, Spoiling } from '../core/story';
import { storyOf } from '../families';

export type Mistake =
  /** It returns to the position after `step` moves. */
  | { readonly kind: 'circle'; readonly step: number }
  | { readonly kind: 'jam' }
  | ({ readonly kind: 'spoilt' } & Spoiling)
  /** The best way goes by this chain. */
  | { readonly kind: 'slower'; readonly chain: readonly Link[] };

/** A game's positions, with the step at which each is first reached. */
export class Visited {
  readonly positions: readonly Position[];
  readonly #firstSteps = new Map<string, number>();

  constructor(puzzle: Puzzle, moves: readonly Move[]) {
    this.positions = positionsAlong(puzzle, moves);
    for (const [step, position] of this.positions.entries())
      if (!this.#firstSteps.has(positionKey(position))) this.#firstSteps.set(positionKey(position), step);
  }

  /** Undefined unless the game reaches this position within `steps` moves. */
  stepOf(position: Position, steps: number): number | undefined {
    const step = this.#firstSteps.get(positionKey(position));
    return step !== undefined && step <= steps ? step : undefined;
  }
}

export interface Choice {
  /** How many of the game's moves are made when this one is chosen. */
  readonly step: number;
  readonly move: Move;
  readonly cost: Cost;
}

/** The kinds that can be told without knowing the best way. */
export function plainMistake(puzzle: Puzzle, visited: Visited, { step, move, cost }: Choice): Mistake | null {
  const earlier = visited.stepOf(puzzle.apply(visited.positions[step], move), step);
  if (earlier !== undefined) return { kind: 'circle', step: earlier };
  return cost === 'dead' ? { kind: 'jam' } : null;
}

/** `best` is the shortest way on from where the move is chosen, which must not be a best move itself. */
export function mistakeOf(puzzle: Puzzle, visited: Visited, choice: Choice, best: readonly Move[]): Mistake {
  const plain = plainMistake(puzzle, visited, choice);
  if (plain) return plain;
  const story = storyOf(puzzle, best, visited.positions[choice.step]);
  const spoiling = story.spoiltBy(choice.move);
  return spoiling ? { kind: 'spoilt', ...spoiling } : { kind: 'slower', chain: story.stages.at(0)?.chain ?? [] };
}
