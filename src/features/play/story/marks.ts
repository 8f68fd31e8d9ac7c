import type { Marks } from '../../../core/marks';
import type { Telling } from '../../../session/plan';

/** What the board points out: an aim until it is reached, the working of a move just made, and what is finished. */
export function marksOf({ story, step, told }: Telling, isReplay: boolean): Marks {
  const { aim, working } = story.beat(told);
  const stamped = story.stamped(step);
  if (told < step) return { stamped, working };
  return isReplay && step === 0 ? { stamped } : { stamped, aim: aim.holdings };
}
