import { create } from 'zustand';
import type { Advice, Answer, Cost, Distance } from '../../core/answer';
import type { Refusal } from '../../core/choice';
import { type Game, NEW_GAME } from '../../core/game';
import type { Milestone } from '../../core/milestones';
import { positionAfter } from '../../core/moves';
import { type Move, type Position, type Puzzle, type Spot, samePosition } from '../../core/puzzle';
import { starsFor } from '../../core/score';
import { puzzleOf } from '../../families';
import { HEADLINES } from '../../levels';
import type { Caption } from '../../levels/level';

/** What has just happened, for the screen to put into words. */
export type News =
  | { readonly kind: 'opened' | 'resumed' | 'restarted' | 'restartUndone' | 'tookOver' | 'backToGame' | 'jumped' }
  | { readonly kind: 'waiting' | 'readBoard' | 'onlyWatching' | 'alreadyWon' | 'putDown' | 'verdict' | 'reviewing' }
  | { readonly kind: 'restartRedone' | 'watching' | 'noWayOn' | 'coachKey' }
  | { readonly kind: 'moved' | 'undone'; readonly before: Position; readonly move: Move }
  | { readonly kind: 'selected'; readonly spot: Spot }
  | { readonly kind: 'refused'; readonly refusal: Refusal }
  | { readonly kind: 'hint'; readonly move: Move; readonly advice: Advice }
  | { readonly kind: 'why'; readonly move: Move; readonly advice: Advice; readonly milestone: Milestone | null }
  | { readonly kind: 'deadEnd'; readonly lastWinnable: number }
  | { readonly kind: 'borrowed'; readonly filled: number; readonly rejected: string | null }
  | { readonly kind: 'tried'; readonly cost: Cost };

export interface Replay {
  readonly kind: 'replay';
  readonly moves: readonly Move[];
  readonly step: number;
  readonly playing: boolean;
  readonly milestones: readonly Milestone[];
  /** How many of the moves are an opening that the solver did not choose. */
  readonly opening: number;
  /** Set for a route from history. */
  readonly caption: Caption | null;
}

export interface Review {
  readonly kind: 'review';
  readonly moves: readonly Move[];
  /** The board shows the position after `step` moves, where move number `step + 1` was chosen. */
  readonly step: number;
  readonly distances: readonly Distance[];
  /** In "try again": whether the player is still looking for a best move, or has found one. */
  readonly quiz: 'asking' | 'found' | null;
}

export interface PlayState {
  readonly puzzle: Puzzle;
  readonly game: Game;
  /** What the board shows in place of the game, which stays untouched meanwhile. */
  readonly aside: Replay | Review | null;
  readonly position: Position;
  /** The move that the board should animate to reach `position`. */
  readonly lastStep: { readonly move: Move; readonly backward: boolean } | null;
  readonly selected: Spot | null;
  readonly news: News;
  /** The steps of a pasted route that a search filled in. */
  readonly filled: readonly number[];
  /** The solver's moves were shown after the win. That is no help, unless the player goes back into the game. */
  readonly sawAnswers: boolean;
  readonly search: 'running' | 'done' | 'cancelled' | 'failed';
  readonly searched: number;
  readonly answer: Answer | null;
  /** For `position`, fetched ahead so that a hint is instant. */
  readonly advice: Advice | null;
}

export function freshState(puzzle: Puzzle): PlayState {
  return {
    puzzle,
    game: NEW_GAME,
    aside: null,
    position: puzzle.start,
    lastStep: null,
    selected: null,
    news: { kind: 'opened' },
    filled: [],
    sawAnswers: false,
    search: 'running',
    searched: 0,
    answer: null,
    advice: null,
  };
}

export const usePlay = create<PlayState>(() => freshState(puzzleOf(HEADLINES[0].id)));

export function shownMoves({ aside, game }: Pick<PlayState, 'aside' | 'game'>): readonly Move[] {
  return (aside ?? game).moves;
}

export function shownStep({ aside, game }: Pick<PlayState, 'aside' | 'game'>): number {
  return aside ? aside.step : game.cursor;
}

/** How many moves led to the position on the board, a right answer in a quiz included. */
export function movesShown(state: PlayState): number {
  return shownStep(state) + Number(state.aside?.kind === 'review' && state.aside.quiz === 'found');
}

/** Changes the game or what stands in for it, and brings the board along. */
export function show(change: Partial<PlayState>): void {
  const before = usePlay.getState();
  const after = { ...before, ...change };
  const position = positionAfter(after.puzzle, shownMoves(after), shownStep(after));
  const board = samePosition(position, before.position) ? {} : { position, advice: null, lastStep: null };
  usePlay.setState({ ...board, selected: null, ...change });
}

/** How to animate and report going from one step of a list of moves to another. */
export function stepping(
  puzzle: Puzzle,
  moves: readonly Move[],
  from: number,
  to: number,
): Pick<PlayState, 'lastStep' | 'news'> {
  if (Math.abs(to - from) !== 1) return { lastStep: null, news: { kind: 'jumped' } };
  const earlier = Math.min(from, to);
  const move = moves[earlier];
  const news: News = { kind: to > from ? 'moved' : 'undone', before: positionAfter(puzzle, moves, earlier), move };
  return { lastStep: { move, backward: to < from }, news };
}

export function tell(news: News): void {
  usePlay.setState({ news });
}

export function isWon({ puzzle, game }: Pick<PlayState, 'puzzle' | 'game'>): boolean {
  return puzzle.isGoal(positionAfter(puzzle, game.moves, game.cursor));
}

/** Null until the game is won and the solver has said how it compares. */
export function starsOf(state: PlayState): number | null {
  const { game, answer } = state;
  if (!isWon(state) || (!answer && game.standing !== 'borrowed')) return null;
  return starsFor(game.standing, game.cursor, answer?.kind === 'solvable' ? answer.optimal : null);
}

export function hintedMove({ news }: PlayState): Move | null {
  return news.kind === 'hint' || news.kind === 'why' ? news.move : null;
}
