import './road.css';
import { type ReactNode, use } from 'react';
import type { Chapter, Level } from '../../../core/level';
import { CHAPTERS, LEVELS } from '../../../levels';
import { progress, useProgress } from '../../../save/progress';
import { SafetyNet } from '../../../shell/SafetyNet';
import { lazily, useLoaded } from '../../../ui/lazily';
import { usePreferences, useWords } from '../../../ui/preferences';
import { nextLevel } from '../nextUp';
import { stopAt } from './course';
import { Scroller } from './Scroller';
import { Stop } from './Stop';
import { ROAD_WORDS } from './words';

const PRINT = lazily(() => import('./Print'));

const winsIn = ({ levels }: Chapter): number => levels.filter(({ id }) => progress.get('best', id)).length;
const isFinished = (chapter: Chapter): boolean => winsIn(chapter) === chapter.levels.length;

/** The journey: ordered lists of links, laid along a print that scrolls sideways. */
export function Road(): ReactNode {
  const words = useWords(ROAD_WORDS);
  const here = nextLevel(useProgress());
  return (
    <section className="road">
      <h2 className="spoken">{words.title}</h2>
      <Scroller here={here.id}>
        <SafetyNet>
          <PrintOnceLoaded />
        </SafetyNet>
        <ol className="chapters">
          {CHAPTERS.map((chapter, index) => (
            <ChapterPlace key={chapter.name} {...{ chapter, index, here }} />
          ))}
        </ol>
      </Scroller>
    </section>
  );
}

/** The links do not wait for the print, and work without it. */
function PrintOnceLoaded(): ReactNode {
  if (!useLoaded([PRINT])) return null;
  const Print = use(PRINT());
  return <Print finished={CHAPTERS.map(isFinished)} />;
}

interface Props {
  readonly chapter: Chapter;
  readonly index: number;
  readonly here: Level;
}

function ChapterPlace({ chapter, index, here }: Props): ReactNode {
  const words = useWords(ROAD_WORDS);
  const { language } = usePreferences();
  const { name, caption, levels } = chapter;
  return (
    <li className="chapter">
      <div className={`cartouche ${isFinished(chapter) ? 'finished' : ''}`}>
        <span className="chapter-seal numeral" role="img" aria-label={words.solved(winsIn(chapter), levels.length)}>
          {isFinished(chapter) ? '✓' : index + 1}
        </span>
        <h3>
          {words.places[name]} <small>{caption[language][0]}</small>
        </h3>
      </div>
      <ol start={LEVELS.indexOf(levels[0]) + 1}>
        {levels.map((level, place) => (
          <Stop key={level.id} level={level} at={stopAt(index, place, levels.length)} isHere={level === here} />
        ))}
      </ol>
    </li>
  );
}
