import type { ReactNode } from 'react';
import { links } from '../../../address/links';
import type { Level } from '../../../core/level';
import { FEATURED, LEVELS } from '../../../levels';
import { progress } from '../../../save/progress';
import { isWonUnaided } from '../../../session/savedGames';
import type { Point } from '../../../ui/geometry';
import { usePreferences, useWords } from '../../../ui/preferences';
import { Traveller } from '../../../ui/print/creatures';
import { Stars, UnaidedSeal } from '../../../ui/Stars';
import { UI_WORDS } from '../../../ui/words';
import { HOME_WORDS } from '../words';
import { PLACE } from './course';

interface Props {
  readonly level: Level;
  readonly at: Point;
  /** The player has come this far. */
  readonly isHere: boolean;
}

/** A level's marker on the road. Its title is always read out, and shows under the pointer or the focus. */
export function Stop({ level, at, isHere }: Props): ReactNode {
  const words = useWords(HOME_WORDS);
  const uiWords = useWords(UI_WORDS);
  const [title] = level.caption[usePreferences().language];
  const won = progress.get('best', level.id);
  const movesIn = won ? 0 : (progress.get('game', level.id)?.cursor ?? 0);
  const looks = [won && 'won', movesIn > 0 && 'begun', FEATURED.includes(level) && 'famous'];
  return (
    <li style={{ left: `${(100 * at.x) / PLACE.width}%`, top: `${(100 * at.y) / PLACE.height}%` }}>
      <a
        className={['stop', ...looks].filter(Boolean).join(' ')}
        href={links.play(level.id)}
        data-optimal={level.best}
        aria-current={isHere ? 'step' : undefined}
      >
        {isHere && (
          <svg className="traveller woodblock" viewBox="-16 -43 32 44" aria-hidden="true">
            <Traveller x={0} y={0} />
          </svg>
        )}
        <span className="stop-number numeral" aria-hidden="true">
          {LEVELS.indexOf(level) + 1}
        </span>
        <span className="stop-title">
          <b>{title}</b> {movesIn > 0 ? words.movesIn(movesIn) : words.best(level.best)}
        </span>{' '}
        {isWonUnaided(progress, level.id) && <UnaidedSeal />}
        {won ? <Stars count={won.stars} /> : <span className="spoken">{uiWords.stars(0)}</span>}
      </a>
    </li>
  );
}
