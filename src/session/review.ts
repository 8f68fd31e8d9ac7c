import { costsAlong } from '../core/answer';
import { movesMade } from '../core/game';
import { storyOf } from '../families';
import { positionOf, reviewOf } from './derived';
import { requestAdvice } from './hint';
import { type Choice, mistakeOf, plainMistake, Visited } from './mistakes';
import type { Session } from './session';
import type { BetterLine, Review } from './state';

/** Each of these takes a route from the solver. In a game with more, the later ones are only called slower. */
const MOST_COMPARED = 200;
/** A better line goes on until what was spoilt is used, and for at least this many moves, since one shows little. */
const SHORTEST_LINE = 2;

/** The steps at which a move other than a best one was made. */
export function mistakesIn({ mistakes }: Review): number[] {
  return [...mistakes.keys()];
}

/** The one that lost the game, or else the first of those that lost the most moves. */
function worstOf(choices: readonly Choice[]): Choice | undefined {
  const weight = ({ cost }: Choice): number => (typeof cost === 'number' ? cost : Number.MAX_VALUE);
  return choices.toSorted((one, other) => weight(other) - weight(one)).at(0);
}

/** Opens at the worst mistake. It covers the game as far as the solver can judge it. */
export async function openReview(session: Session): Promise<void> {
  const { puzzle, timeline } = session.state;
  const made = movesMade(timeline.game);
  if (made.length === 0 || !session.offers('review')) return;
  const distances = await session.solving.request((solver) => solver.distancesAlong(puzzle.id, made));
  if (!distances) return;
  const moves = made.slice(0, distances.length - 1);
  const visited = new Visited(puzzle, moves);
  const choices = costsAlong(distances).flatMap((cost, step): Choice | [] =>
    cost ? { step, move: moves[step], cost } : [],
  );
  const compared = choices.filter((choice) => !plainMistake(puzzle, visited, choice)).slice(0, MOST_COMPARED);
  const positions = compared.map(({ step }) => visited.positions[step]);
  const routes = await session.solving.request((solver) => solver.routesFrom(puzzle.id, positions));
  if (!routes) return;
  const mistakes = new Map(
    choices.map((choice) => [choice.step, mistakeOf(puzzle, visited, choice, routes[compared.indexOf(choice)] ?? [])]),
  );
  session.takeHelp('review');
  const step = worstOf(choices)?.step ?? moves.length;
  session.show({
    mode: { kind: 'review', moves, distances, mistakes, step, better: null },
    message: { kind: 'reviewOpened' },
  });
}

/** Sets out the best way from the position under review. In a quiz it counts as a miss, and the player makes the move. */
export async function showBetter(session: Session): Promise<void> {
  const advice = session.state.advice ?? (await requestAdvice(session));
  const { mode, puzzle } = session.state;
  const review = reviewOf(session.state);
  if (!review || review.better || !advice || advice === 'beyond' || !advice.ahead) return;
  const story = storyOf(puzzle, advice.ahead, positionOf(session.state));
  const mistake = review.mistakes.get(review.step);
  const usedAt = mistake?.kind === 'spoilt' ? mistake.usedAt : undefined;
  const point = story.beat(Math.min(Math.max(SHORTEST_LINE, usedAt ?? 0), story.moves.length) - 1).aim.step;
  const better: BetterLine = { moves: [...review.moves.slice(0, review.step), ...story.moves], story, made: 0, point };
  const shown = { ...review, better };
  session.show({
    mode: mode.kind === 'quiz' ? { ...mode, hasMissed: true, review: shown } : shown,
    message: { kind: 'reviewing' },
  });
}

/** Makes the better line's next move, until its point is reached. */
export function playBetter(session: Session): void {
  const { mode } = session.state;
  if (mode.kind !== 'review' || !mode.better || mode.better.made === mode.better.point) return;
  const { story, made } = mode.better;
  session.show({
    mode: { ...mode, better: { ...mode.better, made: made + 1 } },
    lastStep: { move: story.moves[made], backward: false },
    message: { kind: 'reviewing' },
  });
}
