import { type ReactNode, useMemo } from 'react';
import { parseMoves, positionAfter } from '../../core/moves';
import { MOST_STARS } from '../../core/score';
import { puzzleOf } from '../../families';
import { LEVELS } from '../../levels';
import { progress, useSaved } from '../../store/progress';
import type { Save } from '../../store/save/save';
import { useWords } from '../../ui/preferences';
import { links } from '../links';
import { usePuzzleTitle, useView } from '../usePuzzle';
import { HOME_WORDS } from './words';

/** The game played most lately, else the first level without a star. */
function nextUp(save: Save): string {
  const latest = save.names('game').find((id) => save.get('game', id)?.cursor);
  const levels = LEVELS.map((level) => level.id);
  return (
    latest ??
    levels.find((id) => !save.get('best', id)) ??
    levels.find((id) => save.get('best', id)?.stars !== MOST_STARS) ??
    levels[0]
  );
}

export function Continue(): ReactNode {
  const words = useWords(HOME_WORDS);
  const id = useSaved(nextUp);
  const puzzle = useMemo(() => puzzleOf(id), [id]);
  const view = useView(puzzle);
  const { moves = '', cursor = 0 } = useSaved((save) => save.get('game', id)) ?? {};
  const isNewcomer = progress.names('best').length === 0;
  return (
    <a className="continue tile" href={links.play(id)}>
      <div className="stack">
        <b>{cursor > 0 ? words.continue : isNewcomer ? words.begin : words.upNext}</b>
        <h2>{usePuzzleTitle(puzzle)}</h2>
        {cursor > 0 && <span>{words.movesIn(cursor)}</span>}
      </div>
      <div className="card-picture">
        <view.Thumb puzzle={puzzle} position={positionAfter(puzzle, parseMoves(puzzle, moves).moves, cursor)} />
      </div>
    </a>
  );
}
