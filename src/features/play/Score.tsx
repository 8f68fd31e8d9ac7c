import type { ReactNode } from 'react';
import { figure } from '../../i18n/phrases';
import { usePlay, useSession } from '../../session/context';
import { answerOf, lineOf } from '../../session/derived';
import { useWords } from '../../ui/preferences';
import { STORY_WORDS } from './story/words';
import { PLAY_WORDS } from './words';

const NO_FIGURE = { impossible: '—', tooLarge: '?' };

/** The moves made, and the fewest possible or the length of a replay. `isPlain` leaves out whether the game is helped or shared. */
export function Score({ isPlain }: { readonly isPlain?: boolean }): ReactNode {
  const words = useWords(PLAY_WORDS);
  const { showsBest } = useSession().policy;
  const moves = usePlay((state) => lineOf(state).step);
  const standing = usePlay((state) => (isPlain ? 'own' : state.timeline.game.standing));
  const answer = usePlay(answerOf);
  const replayed = usePlay(({ mode }) => (mode.kind === 'replay' ? mode.moves.length : null));
  const { ofMoves } = useWords(STORY_WORDS);
  if (replayed !== null)
    return (
      <div className={`score ${replayed > 999 ? 'long' : ''}`}>
        <p>
          <b className="numeral">{figure(moves)}</b> <span>{ofMoves(replayed)}</span>
        </p>
      </div>
    );
  const best = answer && (answer.kind === 'solvable' ? figure(answer.optimal) : NO_FIGURE[answer.kind]);
  return (
    <div className={`score ${(best?.length ?? 0) > 3 ? 'long' : ''}`}>
      <p>
        <b className="numeral">{figure(moves)}</b>
        <span className={standing === 'own' ? undefined : 'spoken'}>{` ${words.moves(moves)} `}</span>
        {standing !== 'own' && <span className="standing">{words.standings[standing]}</span>}
      </p>
      {showsBest && (
        <p className="best">
          <b className="numeral">{best ?? '…'}</b> <span>{words.best}</span>
        </p>
      )}
    </div>
  );
}
