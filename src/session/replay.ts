import { type Game, movesMade, startsWith } from '../core/game';
import type { HistoricRoute } from '../core/level';
import { parseMoves } from '../core/moves';
import type { Move } from '../core/puzzle';
import { startOfStage } from '../core/story';
import { begin } from '../core/timeline';
import { storyOf } from '../families';
import { positionOf } from './derived';
import { borrow } from './games';
import { offerWayBack } from './hint';
import type { Session } from './session';
import { type Replay, WITHOUT_HELP } from './state';

type Opening = Pick<Replay, 'source' | 'caption' | 'step'>;

/** Starts to play these moves. Whoever calls it has charged for the help. */
export function showReplay(session: Session, moves: readonly Move[], opening: Opening): void {
  const playing = opening.step < moves.length;
  const story = storyOf(session.state.puzzle, moves);
  session.show({
    mode: { kind: 'replay', moves, story, playing, opensStage: playing, ...opening },
    message: { kind: 'watching' },
  });
}

/** Replays the first moves as they are given, and then the solver's shortest way on. */
async function watchAfter(session: Session, first: readonly Move[], opening: Opening): Promise<void> {
  if (!session.offers('replay')) return;
  const { puzzle, mode } = session.state;
  // A replay that played on would change the board, and so cancel the request.
  if (mode.kind === 'replay') session.show({ mode: { ...mode, playing: false } });
  const solution = await session.solving.request((solver) => solver.solution(puzzle.id, first));
  if (solution === null) return;
  if (typeof solution === 'string') return offerWayBack(session, solution === 'dead' ? 'deadEnd' : 'beyond', 'replay');
  session.takeHelp('replay');
  showReplay(session, solution.moves, opening);
}

export function watch(session: Session): Promise<void> {
  return watchAfter(session, [], { source: 'solver', step: 0 });
}

export function watchFromHere(session: Session): Promise<void> {
  const { game } = session.state.timeline;
  return watchAfter(session, movesMade(game), { source: 'game', step: game.cursor });
}

export function watchHistoric(session: Session, { moves, caption }: HistoricRoute): Promise<void> {
  return watchAfter(session, parseMoves(session.state.puzzle, moves).moves, { source: 'history', step: 0, caption });
}

/** A replay that was playing plays on from there. */
export function goToStage(session: Session, index: number): void {
  const { mode } = session.state;
  if (mode.kind !== 'replay') return;
  const step = startOfStage(mode.story, index);
  session.show({ mode: { ...mode, step, opensStage: true }, lastStep: null, message: { kind: 'jumped' } });
}

/** The replay so far becomes a game, though the winning move is always left to the player. */
export function takeOver(session: Session): void {
  const { mode, timeline, puzzle } = session.state;
  if (mode.kind !== 'replay') return;
  const moves = mode.moves.slice(0, mode.step - Number(puzzle.isGoal(positionOf(session.state))));
  // A link's moves are someone else's, and must not take the place of the viewer's saved game.
  if (mode.source === 'link') {
    borrow(session, { moves, cursor: moves.length });
    return;
  }
  const game: Game = {
    moves,
    cursor: moves.length,
    standing: timeline.game.standing === 'borrowed' ? 'borrowed' : 'helped',
  };
  const carriesOn = timeline.game.standing !== 'own' && startsWith(moves, timeline.game.moves);
  session.commit(carriesOn ? { ...timeline, game } : begin(timeline, game), {
    ...WITHOUT_HELP,
    message: { kind: 'tookOver', leftGame: !carriesOn },
  });
}
