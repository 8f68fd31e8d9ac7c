import type { Advice, Answer, Cost, Distance } from '../core/answer';
import type { Refusal } from '../core/choice';
import type { Caption } from '../core/level';
import type { Move, Position, Puzzle, Spot } from '../core/puzzle';
import type { Story } from '../core/story';
import type { Timeline } from '../core/timeline';
import type { Mistake } from './mistakes';

/** What a link or a pasted route held beyond its game: a move that is illegal, or more after the goal. */
export interface LeftOut {
  readonly rejected?: string | null;
  readonly hadMore?: boolean;
}

/** What has just happened, for the screen to put into words. No score or saved entry depends on it. */
export type Message =
  | { readonly kind: 'opened' | 'resumed' | 'restarted' | 'earlierGame' | 'laterGame' | 'bestGame' }
  | { readonly kind: 'tookOver'; readonly leftGame: boolean }
  | { readonly kind: 'backToGame' | 'jumped' | 'readBoard' | 'putDown' | 'onlyWatching' | 'alreadyWon' | 'coachKey' }
  | { readonly kind: 'waiting' | 'verdict' | 'solverFailed' | 'hint' }
  | { readonly kind: 'watching' | 'reviewOpened' | 'reviewing' | 'asking' }
  | { readonly kind: 'moved' | 'undone'; readonly before: Position; readonly move: Move }
  | { readonly kind: 'selected'; readonly spot: Spot }
  | { readonly kind: 'refused'; readonly refusal: Refusal }
  | ({ readonly kind: 'borrowed' } & LeftOut)
  | { readonly kind: 'tried'; readonly cost: Cost; readonly mistake?: Mistake }
  | { readonly kind: 'quizOver'; readonly right: number; readonly asked: number };

/** Advice on show for the position on the board. It stays until that position changes. */
export type Hint =
  | { readonly kind: 'move'; readonly move: Move }
  | { readonly kind: 'deadEnd' | 'beyond'; readonly lastWinnable: number };

/** The way on that the game's hints follow, for as long as the player does. */
export interface Plan {
  /** From the start of the game. The story may tell only the later ones. */
  readonly moves: readonly Move[];
  readonly story: Story;
  /** The last hint was given after `asked` moves, and its aim is reached after `aimed`. */
  readonly asked: number;
  readonly aimed: number;
}

export type Search =
  | { readonly kind: 'running'; readonly searched: number }
  | { readonly kind: 'done'; readonly answer: Answer }
  | { readonly kind: 'cancelled' | 'failed' };

export interface Replay {
  readonly kind: 'replay';
  readonly moves: readonly Move[];
  readonly step: number;
  readonly playing: boolean;
  readonly story: Story;
  /** The caption opens the stage that begins here, and does not tell the move before. */
  readonly opensStage: boolean;
  /** The solver's own solution, the player's game as the solver finishes it, a route from history, or a link's. */
  readonly source: 'solver' | 'game' | 'history' | 'link';
  /** What to say as it opens, in place of its length. */
  readonly caption?: Caption;
}

/** The best way on from a mistake, played as far as its point. */
export interface BetterLine {
  /** From the start of the game. The story tells those from the mistake on. */
  readonly moves: readonly Move[];
  readonly story: Story;
  /** Both count the story's moves. */
  readonly made: number;
  readonly point: number;
}

export interface Review {
  readonly kind: 'review';
  readonly moves: readonly Move[];
  /** The board shows the position after `step` moves, in which the next one was chosen. */
  readonly step: number;
  readonly distances: readonly Distance[];
  /** By the step at which each was made. */
  readonly mistakes: ReadonlyMap<number, Mistake>;
  /** It is shown only when asked for, so that the player can look for it first. */
  readonly better: BetterLine | null;
}

/** "Try again": the mistakes of a review, set one by one. */
export interface Quiz {
  readonly kind: 'quiz';
  /** Its step is the mistake being asked. */
  readonly review: Review;
  /** The best move that the player has found here. */
  readonly found: Move | null;
  readonly hasMissed: boolean;
  /** Of the mistakes asked so far, this one included, those put right at the first try. */
  readonly right: number;
  readonly asked: number;
}

/** What the board is showing. The game stays untouched behind the other three. */
export type Mode = { readonly kind: 'game' } | Replay | Review | Quiz;

export const PLAYING: Mode = { kind: 'game' };

/** Help belongs to the game in which it was asked for. This goes with every change that puts another on the board. */
export const WITHOUT_HELP = { isCoached: false, plan: null } as const;

export interface SessionState {
  readonly puzzle: Puzzle;
  readonly timeline: Timeline;
  readonly mode: Mode;
  /** The move that the board should act out to reach its position. It is `byHand` unless Redo or a replay made it. */
  readonly lastStep: { readonly move: Move; readonly backward: boolean; readonly byHand?: true } | null;
  readonly selected: Spot | null;
  readonly message: Message;
  readonly hint: Hint | null;
  readonly plan: Plan | null;
  readonly isCoached: boolean;
  readonly search: Search;
  /** While the player is kept waiting for a hint, replay or review: how many positions have been searched for it. */
  readonly waiting: number | null;
  /** For the position on the board, fetched ahead so that a hint is instant. */
  readonly advice: Advice | 'beyond' | null;
}
