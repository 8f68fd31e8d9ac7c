import type { Replay } from '../../../session/state';

const TITLE_MS = 1300;
/** After a move has been acted out: a replay hurries through routine, and lingers where something is made. */
const REST_MS = { routine: 200, link: 780, stage: 1650 };

/** How long a replay stays at its present step, at normal speed. */
export function stayOf(
  { story, step, opensStage }: Pick<Replay, 'story' | 'step' | 'opensStage'>,
  moveMs: number,
): number {
  return opensStage || step === 0 ? TITLE_MS : moveMs + REST_MS[story.beat(step - 1).weight];
}
