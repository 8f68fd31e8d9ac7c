// A lesson's state is the player's replies. This file says what they amount to, and what a change on the board does to them.
import { startsWith } from '../../core/game';
import type { Move } from '../../core/puzzle';
import type { Played, Reply, Step, Steps } from '../../ui/lesson/step';

/** A lesson as far as the player has taken it, and as it would go on from there. */
export interface Run {
  readonly steps: readonly Step[];
  /** The reply to each step but the last: the player's own, and then the ones that the lesson expects. */
  readonly replies: readonly Reply[];
  /** The index of the step that the player is at. */
  readonly at: number;
}

function expectedReply(step: Step): Reply | null {
  if (step.kind === 'move') return { from: step.move.from, to: step.move.to };
  return step.kind === 'question' ? step.expected : null;
}

function accepts(step: Step, reply: Reply): boolean {
  if (step.kind === 'move') return typeof reply !== 'number' && step.faultOf(reply) === null;
  if (typeof reply !== 'number') return false;
  return step.kind === 'closing' ? step.more !== undefined : reply in step.options && !step.options[reply].fault;
}

/**
 * Runs a lesson afresh over the player's replies, which makes going back, a reload and a change of language all alike.
 * A reply that no longer fits is dropped, with those after it.
 */
export function runLesson(lesson: Steps, given: readonly Reply[]): Run {
  const steps: Step[] = [];
  const replies: Reply[] = [];
  let at = 0;
  for (let next = lesson.next(); !next.done; ) {
    const step = next.value;
    const isAnswered = at === steps.length && at < given.length && accepts(step, given[at]);
    const reply = isAnswered ? given[at++] : expectedReply(step);
    steps.push(step);
    if (reply === null) break;
    replies.push(reply);
    next = lesson.next(reply);
  }
  return { steps, replies, at };
}

/** The replies that take a move in, or what is wrong with it. A move in place of an answer skips the question. */
export function afterMove(
  { steps, replies, at }: Run,
  move: Played,
): { replies: readonly Reply[]; fault: string | null } {
  const taskAt = steps.findIndex(({ kind }, index) => index >= at && kind !== 'question');
  const task = steps[taskAt];
  const unchanged = replies.slice(0, at);
  if (task.kind !== 'move' || task.moves.length !== steps[at].moves.length) return { replies: unchanged, fault: null };
  const fault = task.faultOf(move);
  return { replies: fault ? unchanged : [...replies.slice(0, taskAt), move], fault };
}

/** The replies that lead into the second part. The reply to the closing step is the index of the step that was left. */
export function intoSecondPart({ replies, at }: Run): readonly Reply[] {
  return [...replies, at];
}

/** The replies that lead to a step. The way back from the second part passes over the steps that were skipped. */
export function repliesUpTo({ steps, replies }: Run, index: number): readonly Reply[] {
  const closing = steps.findIndex(({ kind }) => kind === 'closing');
  const leftAt = replies[closing];
  return replies.slice(0, index <= closing && typeof leftAt === 'number' ? Math.min(index, leftAt) : index);
}

/** The replies up to the last step whose board Undo or Restart has come back to. */
export function afterUndo(run: Run, played: readonly Move[]): readonly Reply[] {
  const earlier = run.steps.findLastIndex(({ moves }, index) => index <= run.at && startsWith(played, moves));
  return repliesUpTo(run, earlier < 0 ? run.at : earlier);
}
