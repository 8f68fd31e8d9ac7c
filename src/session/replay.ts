import type { Game } from '../core/game';
import type { Caption, HistoricRoute } from '../core/level';
import { parseMoves } from '../core/moves';
import type { Move } from '../core/puzzle';
import { begin } from '../core/timeline';
import { positionOf } from './derived';
import { offerWayBack } from './hint';
import type { Session } from './session';
import type { Replay } from './state';

interface Watch {
  /** Moves to make first; the solver finds the shortest way on from there. */
  readonly opening?: readonly Move[];
  readonly step?: number;
  readonly caption?: Caption | null;
}

export async function watch(session: Session, { opening = [], step = 0, caption = null }: Watch = {}): Promise<void> {
  if (!session.offers('replay')) return;
  const { puzzle, mode } = session.state;
  // A replay that played on would change the board, and so cancel the request.
  if (mode.kind === 'replay') session.show({ mode: { ...mode, playing: false } });
  const solution = await session.solving.request((solver) => solver.solution(puzzle.id, opening));
  if (solution === null) return;
  if (typeof solution === 'string') return offerWayBack(session, solution === 'dead' ? 'deadEnd' : 'beyond', 'replay');
  session.takeHelp('replay');
  const playing = step < solution.moves.length;
  const replay: Replay = { kind: 'replay', moves: solution.moves, step, playing, opening: opening.length, caption };
  session.show({ mode: replay, message: { kind: 'watching' } });
}

export function watchHistoric(session: Session, { moves, caption }: HistoricRoute): Promise<void> {
  return watch(session, { opening: parseMoves(session.state.puzzle, moves).moves, caption });
}

/** The replay so far becomes a game, though the winning move is always left to the player. */
export function takeOver(session: Session): void {
  const { mode, timeline } = session.state;
  if (mode.kind !== 'replay') return;
  const isAtGoal = session.state.puzzle.isGoal(positionOf(session.state));
  const moves = mode.moves.slice(0, mode.step - Number(isAtGoal));
  const game: Game = {
    moves,
    cursor: moves.length,
    standing: timeline.game.standing === 'borrowed' ? 'borrowed' : 'helped',
  };
  const taken = timeline.game.moves.length === 0 ? { ...timeline, game } : begin(timeline, game);
  session.commit(taken, { message: { kind: 'tookOver' } });
}
