import './road.css';
import { type ReactNode, use, useRef } from 'react';
import type { Chapter, Level } from '../../../core/level';
import { CHAPTERS, LEVELS } from '../../../levels';
import { progress, useProgress } from '../../../save/progress';
import { SafetyNet } from '../../../shell/SafetyNet';
import { Button } from '../../../ui/Button';
import { lazily, useLoaded } from '../../../ui/lazily';
import { usePreferences, useWords } from '../../../ui/preferences';
import { nextLevel } from '../nextUp';
import { stopAt } from './course';
import { Stop } from './Stop';
import { useRoadScroll } from './useRoadScroll';
import { ROAD_WORDS } from './words';

const PRINT = lazily(() => import('./Print'));

const winsIn = ({ levels }: Chapter): number => levels.filter(({ id }) => progress.get('best', id)).length;
const isFinished = (chapter: Chapter): boolean => winsIn(chapter) === chapter.levels.length;

/** The journey: ordered lists of links, laid along a print that scrolls sideways. */
export function Road(): ReactNode {
  const words = useWords(ROAD_WORDS);
  const { tempo } = usePreferences();
  const here = nextLevel(useProgress());
  const scroller = useRef<HTMLDivElement>(null);
  const { end, onScroll } = useRoadScroll(scroller, here.id);
  // The links do not wait for the print.
  const isPrinted = useLoaded([PRINT]);

  function travel(direction: number): void {
    const road = scroller.current;
    road?.scrollBy({ left: direction * road.clientWidth * 0.7, behavior: tempo > 0 ? 'smooth' : 'auto' });
  }

  return (
    <section className="road">
      <h2 className="spoken">{words.title}</h2>
      <div ref={scroller} className="road-scroller" onScroll={onScroll}>
        <div className="road-scroll">
          <SafetyNet>{isPrinted && <LoadedPrint />}</SafetyNet>
          <ol className="chapters">
            {CHAPTERS.map((chapter, index) => (
              <ChapterPlace key={chapter.name} {...{ chapter, index, here }} />
            ))}
          </ol>
        </div>
      </div>
      <Button
        label={words.earlier}
        icon="back"
        iconOnly
        className="road-back"
        disabled={end === 'start'}
        onClick={() => travel(-1)}
      />
      <Button
        label={words.later}
        icon="on"
        iconOnly
        className="road-on"
        disabled={end === 'finish'}
        onClick={() => travel(1)}
      />
    </section>
  );
}

function LoadedPrint(): ReactNode {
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
