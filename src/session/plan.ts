// A hint is one move of a plan. The plan is kept while the player follows it, so that later hints agree with it.
import { movesMade, startsWith } from '../core/game';
import { positionAfter } from '../core/moves';
import { legalMoves, type Move, type Position, sameMove, samePosition } from '../core/puzzle';
import type { Story } from '../core/story';
import { storyOf } from '../families';
import { answerOf, positionOf, reviewOf } from './derived';
import type { Plan, SessionState } from './state';

/** How many of a plan's moves come before its story. */
function untoldIn({ moves, story }: Pick<Plan, 'moves' | 'story'>): number {
  return moves.length - story.moves.length;
}

function aimedFrom(asked: number, plan: Pick<Plan, 'moves' | 'story'>): Plan {
  const untold = untoldIn(plan);
  return { ...plan, asked, aimed: untold + plan.story.beat(asked - untold).aim.step };
}

function planFollowed({ plan, timeline: { game } }: SessionState): Plan | null {
  return plan && game.cursor >= untoldIn(plan) && startsWith(plan.moves, movesMade(game)) ? plan : null;
}

/** The plan for a hint: the one that is being followed, or else a new one that goes on by the moves `ahead`. */
export function planForHint(state: SessionState, ahead: readonly Move[]): Plan {
  const { puzzle, timeline } = state;
  const { cursor } = timeline.game;
  const followed = planFollowed(state);
  if (followed && cursor < followed.moves.length) return aimedFrom(cursor, followed);
  const moves = [...movesMade(timeline.game), ...ahead];
  const answer = answerOf(state);
  // A game that has lost no move is told from its start, as its replay is. Detours would only clutter the story.
  const isShortest = answer?.kind === 'solvable' && answer.optimal === moves.length;
  return aimedFrom(cursor, {
    moves,
    story: isShortest ? storyOf(puzzle, moves) : storyOf(puzzle, ahead, positionOf(state)),
  });
}

/** The moves on the way to an aim can often be made in another order. Making one early does not leave the plan. */
export function planAfter(state: SessionState, move: Move): Plan | null {
  const { puzzle, timeline } = state;
  const { cursor } = timeline.game;
  const plan = planFollowed(state);
  const due = plan?.moves.findIndex((later, step) => step >= cursor && step < plan.aimed && sameMove(later, move));
  if (!plan || due === undefined || due <= cursor) return state.plan;
  const moves = plan.moves.toSpliced(due, 1).toSpliced(cursor, 0, move);
  let position = positionOf(state);
  for (const next of moves.slice(cursor, due + 1)) {
    if (!legalMoves(puzzle, position).some((legal) => sameMove(legal, next))) return plan;
    position = puzzle.apply(position, next);
  }
  if (!samePosition(position, positionAfter(puzzle, plan.moves, due + 1))) return plan;
  const untold = untoldIn(plan);
  const story = storyOf(puzzle, moves.slice(untold), positionAfter(puzzle, moves, untold));
  return aimedFrom(cursor, { moves, story });
}

/** A place in a story, with the move that is being told there. */
export interface Telling {
  readonly story: Story;
  /** How many of the story's moves are made. */
  readonly step: number;
  /** The move that is told: the one about to be made, or the one just made. */
  readonly told: number;
}

/** What is being told: a replay, a review's better line, or a hint's aim from the hint until the aim has been reached or left. */
export function tellingOf(state: SessionState): Telling | null {
  const { mode, timeline } = state;
  if (mode.kind === 'replay') {
    const { story, step, opensStage } = mode;
    return story.moves.length > 0 ? { story, step, told: opensStage ? step : step - 1 } : null;
  }
  const better = reviewOf(state)?.better;
  if (better) return { story: better.story, step: better.made, told: Math.max(0, better.made - 1) };
  const plan = mode.kind === 'game' ? planFollowed(state) : null;
  const { cursor } = timeline.game;
  if (!plan || cursor < plan.asked || cursor > plan.aimed || state.puzzle.isGoal(positionOf(state))) return null;
  const step = cursor - untoldIn(plan);
  if (cursor < plan.aimed) return { story: plan.story, step, told: step };
  // An aim that was only a leg of a long way has made nothing to remark on.
  return plan.story.beat(step - 1).weight === 'routine' ? null : { story: plan.story, step, told: step - 1 };
}

/** The position that a hint makes for, until it is reached or left. */
export function aimOf(state: SessionState): Position | null {
  const { puzzle, plan, mode } = state;
  const telling = mode.kind === 'game' ? tellingOf(state) : null;
  return plan && telling && telling.told === telling.step ? positionAfter(puzzle, plan.moves, plan.aimed) : null;
}
