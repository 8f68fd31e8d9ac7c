import type { ReactNode } from 'react';
import { sum } from '../../core/numbers';
import { LEVELS } from '../../levels';
import { useSaved } from '../../save/progress';
import { Icon } from '../../ui/Icon';
import { useWords } from '../../ui/preferences';
import { Picture, useMovesIn, usePuzzleOf } from './PuzzleCard';
import { useGameLink } from './useGameLink';
import { HOME_WORDS } from './words';

export function NextCard({ id, today }: { readonly id: string; readonly today: string }): ReactNode {
  const words = useWords(HOME_WORDS);
  const puzzle = usePuzzleOf(id);
  const { href, title } = useGameLink(puzzle, today);
  const movesIn = useMovesIn(id);
  const isNewcomer = useSaved((save) => save.names('best').length === 0);
  const stars = useSaved((save) => sum(LEVELS.map((level) => save.get('best', level.id)?.stars ?? 0)));
  const place = LEVELS.findIndex((level) => level.id === id);
  return (
    <a className="next way-in tile" href={href} data-next={id}>
      <span className="go">
        <Icon name="play" />
      </span>
      <div>
        <b>{movesIn > 0 ? words.continue : isNewcomer ? words.begin : words.upNext}</b>
        <h2>{title}</h2>
        <p>
          <span>{movesIn > 0 ? words.movesIn(movesIn) : words.level(place + 1, LEVELS.length)}</span>
          {stars > 0 && <b>{`★ ${stars}`}</b>}
        </p>
      </div>
      <Picture puzzle={puzzle} />
    </a>
  );
}
