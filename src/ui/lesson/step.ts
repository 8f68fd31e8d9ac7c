// A lesson is a generator of steps. It is given the player's reply to each, so later steps can build on earlier ones.
import type { ReactNode } from 'react';
import type { Move } from '../../core/puzzle';
import type { Story } from '../../core/story';

/** What every step shows: one idea, over a board. */
export interface Card {
  readonly title: string;
  /** What to make of the player's last reply, if anything. */
  readonly note: string;
  readonly text: string;
  readonly figure?: ReactNode;
  /** The story of the game as it is to go. Its chain takes the figure's place, and the board shows its aim. */
  readonly story?: Story;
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
  /** The option that the lesson takes for a player who moves on without answering. */
  readonly expected: number;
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
  /** What is asked after a wrong move has been taken back. */
  readonly retry: string;
  /** It is routine by now, and not among the last moves, so the lesson may play it for the player. */
  readonly isRoutine: boolean;
  /** Why a move is wrong; null if it is accepted. It is shown both before and after the move is taken back. */
  faultOf(move: Played): string | null;
}

/** Where a lesson sends the player: to play one of these puzzles, or to take its lesson. */
interface Onward {
  readonly to: 'play' | 'learn';
  readonly ids: readonly string[];
}

/** The last step of a part: a summary, and what to do next. */
export interface Closing extends Card {
  readonly kind: 'closing';
  readonly onward: Onward;
  /** A second part. If it `standsAlone`, the player may enter it without finishing the first. */
  readonly more?: { readonly label: string; readonly standsAlone: boolean };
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
  readonly figure?: ReactNode;
  /** Where the method's usual puzzles would not suit. */
  readonly onward?: Onward;
  /** What the method overlooks, for a player who wants the shortest way. */
  readonly shortCut?: string;
  /** A second part of the lesson's own, in place of the short cut. */
  readonly sequel?: { readonly label: string; teach(): Steps<Ending> };
}
