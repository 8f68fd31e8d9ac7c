import './watch.css';
import { type ReactNode, useLayoutEffect, useMemo } from 'react';
import { useStore } from 'zustand';
import { links } from '../../address/links';
import type { BoardAddress } from '../../address/route';
import { isBlank } from '../../core/game';
import { parseMoves } from '../../core/moves';
import type { Move } from '../../core/puzzle';
import { excerpt } from '../../core/result';
import { progress } from '../../save/progress';
import { useNewSession } from '../../session/context';
import { wins } from '../../session/derived';
import { FREE_PLAY } from '../../session/policy';
import type { Session } from '../../session/session';
import { usePuzzleTitle } from '../../shell/usePuzzle';
import { LinkButton } from '../../ui/Button';
import { useWords } from '../../ui/preferences';
import { PlayTable } from '../play/PlayTable';
import { PLAY_WORDS } from '../play/words';
import { UNFINISHED_GAME, WATCH_WORDS } from './words';

/** Replays these moves from the start, or a shortest solution if none are given. */
async function replay(session: Session, given: readonly Move[] | null): Promise<void> {
  const { puzzle } = session.state;
  const found = given ? { moves: given } : await session.solving.request((solver) => solver.solution(puzzle.id, []));
  if (!found || typeof found === 'string') return;
  const { moves } = found;
  if (moves.length > 0) {
    // A viewer who has not begun the puzzle has no game to mark, though a daily result still tells of the help.
    if (isBlank(session.state.timeline.game)) session.savedGames.count('helps');
    else session.takeHelp('replay');
  }
  const caption = wins(puzzle, { moves, cursor: moves.length, standing: 'borrowed' }) ? null : UNFINISHED_GAME;
  session.show({
    mode: { kind: 'replay', moves, step: 0, playing: moves.length > 0, opening: 0, caption },
    message: { kind: 'watching' },
  });
}

/** A link that plays: the play screen's replay, over the viewer's own game. */
export default function WatchScreen({ puzzle, movesText }: BoardAddress): ReactNode {
  const words = useWords(WATCH_WORDS);
  const playWords = useWords(PLAY_WORDS);
  const session = useNewSession({ puzzle, save: progress, policy: FREE_PLAY });
  const { moves, rejected } = useMemo(() => parseMoves(puzzle, movesText), [puzzle, movesText]);
  const isOver = useStore(session.store, ({ mode }) => mode.kind === 'replay' && mode.step === mode.moves.length);

  useLayoutEffect(() => {
    void replay(session, movesText ? moves : null);
    // Whoever closes the replay or makes a move is playing, and a reload must not show them the solution again.
    return session.store.subscribe((state, before) => {
      const hasMoved = state.timeline.game.cursor !== before.timeline.game.cursor;
      if (state.mode.kind === 'game' && (before.mode.kind !== 'game' || hasMoved))
        location.replace(links.play(puzzle.id));
    });
  }, [session, puzzle, movesText, moves]);

  const notes = (
    <>
      {rejected !== null && (
        <span role="alert" className="fault">
          {words.rejected(moves.length + 1, excerpt(rejected) || '…')}
        </span>
      )}
      {isOver && (
        <span className="invitation">
          <span className="card">
            <b>{words.invitation}</b>
            <LinkButton href={links.play(puzzle.id)} label={playWords.myTurn} icon="play" tone="primary" />
          </span>
        </span>
      )}
    </>
  );
  return (
    <PlayTable
      session={session}
      title={usePuzzleTitle(puzzle)}
      back={{ href: links.home, label: playWords.back }}
      hasTools
      backLeaves
      underTask={notes}
    />
  );
}
