import type { ReactNode } from 'react';
import { figure } from '../../i18n/phrases';
import { movesShown, usePlay } from '../../store/play/state';
import { useSetting } from '../../store/progress';
import { useWords } from '../../ui/preferences';
import { useCoaching } from './useCoaching';
import { PLAY_WORDS } from './words';

const NO_FIGURE = { impossible: '—', tooLarge: '?' };

export function Score(): ReactNode {
  const words = useWords(PLAY_WORDS);
  const moves = usePlay(movesShown);
  const answer = usePlay((state) => state.answer);
  const hasCoach = useSetting('coach');
  const toGo = useCoaching()?.distance;
  const best = answer && (answer.kind === 'solvable' ? figure(answer.optimal) : NO_FIGURE[answer.kind]);
  return (
    <div className={`score ${(best?.length ?? 0) > 3 ? 'long' : ''}`}>
      <p>
        <b className="numeral">{figure(moves)}</b> {words.moves(moves)}
      </p>
      <p className="best">
        <b className="numeral">{best ?? '…'}</b> {words.best}
      </p>
      {hasCoach && (
        <p className="to-go">
          <b className="numeral">{typeof toGo === 'number' ? figure(toGo) : toGo === null ? '✕' : '·'}</b> {words.toGo}
        </p>
      )}
    </div>
  );
}
