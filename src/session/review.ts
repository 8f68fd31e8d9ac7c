import { costsAlong } from '../core/answer';
import { movesMade } from '../core/game';
import type { Session } from './session';
import type { Review } from './state';

/** The steps at which a move other than a best one was made. */
export function mistakesIn({ distances }: Pick<Review, 'distances'>): number[] {
  return costsAlong(distances).flatMap((cost, step) => (cost ? step : []));
}

/** Opens at the first mistake. It covers the game as far as the solver can judge it. */
export async function openReview(session: Session): Promise<void> {
  const { puzzle, timeline } = session.state;
  const made = movesMade(timeline.game);
  if (made.length === 0 || !session.offers('review')) return;
  const distances = await session.solving.request((solver) => solver.distancesAlong(puzzle.id, made));
  if (!distances) return;
  session.takeHelp('review');
  const moves = made.slice(0, distances.length - 1);
  const step = mistakesIn({ distances }).at(0) ?? moves.length;
  session.show({
    mode: { kind: 'review', moves, distances, step, showsBetter: false },
    message: { kind: 'reviewOpened' },
  });
}

/** In a quiz it counts as a miss. */
export function showBetter(session: Session): void {
  const { mode } = session.state;
  const message = { kind: 'reviewing' } as const;
  if (mode.kind === 'review') session.show({ mode: { ...mode, showsBetter: true }, message });
  else if (mode.kind === 'quiz')
    session.show({ mode: { ...mode, hasMissed: true, review: { ...mode.review, showsBetter: true } }, message });
}
