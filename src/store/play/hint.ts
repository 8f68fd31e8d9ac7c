import { bestMoves } from '../../core/answer';
import { movesMade } from '../../core/game';
import { takeHelp } from './session';
import { awaitAdvice, whenSolved } from './solving';
import { isWon, tell, usePlay } from './state';

export async function askHint(): Promise<void> {
  const state = usePlay.getState();
  const { puzzle, game } = state;
  if (isWon(state)) return tell({ kind: 'alreadyWon' });
  const advice = state.advice ?? (await awaitAdvice());
  if (!advice) return;

  const [move] = bestMoves(advice);
  if (move) {
    takeHelp();
    return usePlay.setState({ selected: null, news: { kind: 'hint', move, advice } });
  }
  const distances = await whenSolved((solver) => solver.distancesAlong(puzzle.id, movesMade(game)));
  if (!distances) return;
  takeHelp();
  tell({ kind: 'deadEnd', lastWinnable: distances.indexOf(null) - 1 });
}

/** Follows a hint with the next milestone of the solution that it begins. */
export async function askWhy(): Promise<void> {
  const { puzzle, position, news } = usePlay.getState();
  if (news.kind !== 'hint') return;
  const milestones = await whenSolved((solver) => solver.milestones(puzzle.id, position));
  if (milestones) tell({ ...news, kind: 'why', milestone: milestones.at(0) ?? null });
}
