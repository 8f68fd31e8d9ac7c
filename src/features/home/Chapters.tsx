import { type ReactNode, useEffect } from 'react';
import type { Chapter, Level } from '../../core/level';
import { sum } from '../../core/numbers';
import { MOST_STARS } from '../../core/score';
import { CHAPTERS, LEVELS } from '../../levels';
import { progress, useProgress } from '../../save/progress';
import { Icon } from '../../ui/Icon';
import { usePreferences, useWords } from '../../ui/preferences';
import { remember, useVisitState } from '../../ui/visit';
import { nextLevel } from './nextUp';
import { PuzzleCard } from './PuzzleCard';
import { HOME_WORDS } from './words';

const starsOf = (id: string): number => progress.get('best', id)?.stars ?? 0;

/** The chapter that the player has reached is open, and the rest are folded. */
export function Chapters(): ReactNode {
  const words = useWords(HOME_WORDS);
  const stars = sum(LEVELS.map(({ id }) => starsOf(id)));
  const next = nextLevel(useProgress());
  return (
    <section className="journey home-part stack">
      <div className="spread">
        <h2>{words.journey}</h2>
        <span className="soft">{`★ ${stars} / ${LEVELS.length * MOST_STARS}`}</span>
      </div>
      <div className="chapters">
        {CHAPTERS.map((chapter, index) => (
          <Fold key={chapter.levels[0].id} chapter={chapter} number={index + 1} next={next} />
        ))}
      </div>
    </section>
  );
}

interface Props {
  readonly chapter: Chapter;
  readonly number: number;
  readonly next: Level;
}

function Fold({ chapter: { caption, levels }, number, next }: Props): ReactNode {
  const words = useWords(HOME_WORDS);
  const [title, idea] = caption[usePreferences().language];
  const won = levels.filter(({ id }) => progress.get('best', id)).length;
  const isReached = levels.includes(next);
  const name = `chapter${number}`;
  const [isOpen, setOpen] = useVisitState(name, isReached);
  // Remembered at once, so that Back finds the same chapters open even after a win has moved the player on.
  useEffect(() => remember(name, isOpen), [name, isOpen]);
  return (
    <details className="chapter" open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <span className={`seal numeral ${won === levels.length || isReached ? 'inked' : ''}`}>{number}</span>
        <h3>{title}</h3>
        <span className="drops" role="img" aria-label={words.solved(won, levels.length)}>
          {levels.map(({ id }) => (
            <i key={id} style={{ backgroundSize: `100% ${(100 * starsOf(id)) / MOST_STARS}%` }} />
          ))}
        </span>
        <span className="soft" aria-hidden="true">{`${won}/${levels.length}`}</span>
        <Icon name="on" />
      </summary>
      <p className="soft">{idea}</p>
      <ul className="cards">
        {levels.map(({ id, best }) => (
          <li key={id}>
            <PuzzleCard id={id} best={best} note={words.best(best)} isFolded={!isOpen} />
          </li>
        ))}
      </ul>
    </details>
  );
}
