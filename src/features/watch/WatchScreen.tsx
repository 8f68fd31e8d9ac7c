import './watch.css';
import { type ReactNode, useEffect, useLayoutEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { links } from '../../address/links';
import type { BoardAddress } from '../../address/route';
import { isBlank, movesMade } from '../../core/game';
import { parseMoves } from '../../core/moves';
import type { Move } from '../../core/puzzle';
import { excerpt } from '../../core/result';
import { progress } from '../../save/progress';
import { useNewSession } from '../../session/context';
import { answerOf, isOwnGameUnderWay, wins } from '../../session/derived';
import { FREE_PLAY } from '../../session/policy';
import { showReplay } from '../../session/replay';
import type { Session } from '../../session/session';
import { usePuzzleTitle } from '../../shell/usePuzzle';
import { Button } from '../../ui/Button';
import { useWords } from '../../ui/preferences';
import { PlayTable } from '../play/PlayTable';
import { keptEnding } from '../play/story/keptEnding';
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
  const isSolution = wins(puzzle, { moves, cursor: moves.length, standing: 'borrowed' });
  showReplay(session, moves, { source: 'link', step: 0, caption: isSolution ? undefined : UNFINISHED_GAME });
}

/** A link that plays: the play screen's replay, over the viewer's own game. It asks before it marks that game. */
export default function WatchScreen({ puzzle, movesText }: BoardAddress): ReactNode {
  const words = useWords(WATCH_WORDS);
  const playWords = useWords(PLAY_WORDS);
  const session = useNewSession({ puzzle, save: progress, policy: FREE_PLAY });
  const { moves, rejected } = useMemo(() => parseMoves(puzzle, movesText), [puzzle, movesText]);
  const given = movesText ? moves : null;
  const [isAsking, setAsking] = useState(() => given?.length !== 0 && isOwnGameUnderWay(session.state));
  const [hasWatched] = useState(() => keptEnding(session) !== null);
  // A solver that has failed may be started again, and the replay then follows.
  const isReady = useStore(session.store, (state) => given !== null || answerOf(state) !== null);
  const play = (): void => location.replace(links.play(puzzle.id));

  useLayoutEffect(() => {
    if (isReady && !isAsking && !hasWatched) void replay(session, given);
  }, [session, given, isReady, isAsking, hasWatched]);

  useEffect(
    () =>
      // Whoever closes the replay or makes a move is playing, and a reload must not show them the solution again.
      session.store.subscribe(({ mode, timeline: { game } }, before) => {
        if (mode.kind !== 'game' || (before.mode.kind === 'game' && game.cursor === before.timeline.game.cursor))
          return;
        location.replace(game.standing === 'borrowed' ? links.game(puzzle.id, movesMade(game)) : links.play(puzzle.id));
      }),
    [session, puzzle],
  );

  return (
    <PlayTable
      session={session}
      title={usePuzzleTitle(puzzle)}
      back={{ href: links.home, label: playWords.back }}
      hasTools
      backLeaves
      underTask={
        rejected !== null && (
          <span role="alert" className="fault">
            {words.rejected(moves.length + 1, excerpt(rejected) || '…')}
          </span>
        )
      }
      question={
        isAsking && (
          <section className="watch-question card" aria-labelledby="watch-question">
            <h2 id="watch-question">{words.ask}</h2>
            <p>{words.cost}</p>
            <div className="row">
              <Button label={words.watch} icon="play" price={playWords.helpCost} onClick={() => setAsking(false)} />
              <Button label={words.decline} tone="primary" onClick={play} />
            </div>
          </section>
        )
      }
    />
  );
}
