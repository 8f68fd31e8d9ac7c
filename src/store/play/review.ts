import { costsAlong } from '../../core/answer';
import { movesMade } from '../../core/game';
import { clamp } from '../../core/numbers';
import { type Move, sameMove } from '../../core/puzzle';
import { takeHelp } from './session';
import { awaitAdvice, whenSolved } from './solving';
import { type Review, show, usePlay } from './state';

/** The steps at which a move other than a best one was made. */
function mistakesIn(distances: Review['distances']): number[] {
  return costsAlong(distances).flatMap((cost, step) => (cost ? step : []));
}

export async function openReview(): Promise<void> {
  const { puzzle, game } = usePlay.getState();
  const moves = movesMade(game);
  const distances = await whenSolved((solver) => solver.distancesAlong(puzzle.id, moves));
  if (!distances) return;
  takeHelp();
  const step = mistakesIn(distances).at(0) ?? moves.length;
  show({ aside: { kind: 'review', moves, distances, step, quiz: null }, news: { kind: 'reviewing' } });
}

export function goToReviewStep(wanted: number, quiz: Review['quiz'] = null): void {
  const { aside } = usePlay.getState();
  if (aside?.kind !== 'review') return;
  show({ aside: { ...aside, step: clamp(wanted, 0, aside.moves.length), quiz }, news: { kind: 'reviewing' } });
}

/** Sets the player the first mistake, or in a quiz the next one. After the last, the quiz is over. */
export function askNextMistake(): void {
  const { aside } = usePlay.getState();
  if (aside?.kind !== 'review') return;
  const next = mistakesIn(aside.distances).find((step) => !aside.quiz || step > aside.step);
  if (next === undefined) goToReviewStep(aside.moves.length);
  else goToReviewStep(next, 'asking');
}

/** Any best move is accepted, and played on the board without touching the game. */
export async function tryMove(move: Move): Promise<void> {
  const { puzzle, aside, position, advice: known } = usePlay.getState();
  if (aside?.kind !== 'review') return;
  const advice = known ?? (await awaitAdvice());
  const cost = advice?.moves.find((rated) => sameMove(rated.move, move))?.cost;
  if (cost === undefined) return;
  usePlay.setState({ selected: null, news: { kind: 'tried', cost } });
  if (cost !== 0) return;
  const lastStep = { move, backward: false };
  usePlay.setState({
    aside: { ...aside, quiz: 'found' },
    position: puzzle.apply(position, move),
    lastStep,
    advice: null,
  });
}
