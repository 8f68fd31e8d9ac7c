import type { Reply, Step, Steps } from '../../ui/lesson/step';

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
  return step.kind === 'question' ? step.options.findIndex(({ fault }) => !fault) : null;
}

function accepts(step: Step, reply: Reply): boolean {
  if (step.kind === 'move') return typeof reply !== 'number' && step.faultOf(reply) === null;
  if (typeof reply !== 'number') return false;
  return step.kind === 'closing' ? step.more !== undefined : reply in step.options && !step.options[reply].fault;
}

/**
 * The player's replies are a lesson's only state: it is run afresh over them, which makes going back, a reload and a
 * change of language all alike. A reply that no longer fits is dropped, with those after it.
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
