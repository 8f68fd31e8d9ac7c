// A lesson is a generator of steps. It is given the player's reply to each, so later steps can build on earlier ones.
import type { ReactNode } from 'react';
import type { Move } from '../../core/puzzle';

/** What every step shows: one idea, over a board. */
export interface Card {
  readonly title: string;
  /** What to make of the player's last reply, if anything. */
  readonly note: string;
  readonly text: string;
  readonly figure?: ReactNode;
  /** The moves that stand on the board. */
  readonly moves: readonly Move[];
}

export interface Option {
  readonly label: ReactNode;
  /** Why it is wrong. An option without a fault is accepted. */
  readonly fault?: string;
}

export interface Question extends Card {
  readonly kind: 'question';
  readonly options: readonly Option[];
  /** The player may try any moves on the board before answering. */
  readonly isFree?: boolean;
}

export interface Task extends Card {
  readonly kind: 'move';
  /** The move that the lesson would make. */
  readonly move: Move;
  readonly showsArrow: boolean;
  /** The whole prompt, for a player who asks to be shown. */
  readonly help: string;
  /** It is routine by now, and not among the last moves, so the lesson may play it for the player. */
  readonly isRoutine: boolean;
  /** Why a move is wrong; null if it is accepted. */
  faultOf(move: Played): string | null;
}

/** The last step: a summary, and another puzzle to try. */
export interface Closing extends Card {
  readonly kind: 'closing';
  /** Ids to choose the other puzzle from. */
  readonly practice: readonly string[];
  /** The label of a button that goes on to an optional part. */
  readonly more?: string;
}

export type Step = Question | Task | Closing;

/** The player's move. The solver's opinion is stored with it, so that the lesson can be run again without the solver. */
export interface Played extends Move {
  readonly isBest?: boolean;
}

/** The index of an option, or a move. */
export type Reply = number | Played;

export type Steps<Result = void> = Generator<Step, Result, Reply>;

/** What a lesson leaves the player with. */
export interface Ending {
  /** The method in a few lines, or else a text. */
  readonly summary: readonly string[] | string;
  /** Puzzles to go on with, where the method's usual ones would not suit. */
  readonly practice?: readonly string[];
  /** What the method overlooks, for a player who wants the shortest way. */
  readonly shortCut?: string;
}
