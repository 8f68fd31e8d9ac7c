import './home.css';
import { type ReactNode, useMemo } from 'react';
import { sum } from '../../core/numbers';
import { MOST_STARS } from '../../core/score';
import { puzzleOf } from '../../families';
import { CHAPTERS, HEADLINES } from '../../levels';
import type { Chapter, Level } from '../../levels/level';
import { useSaved } from '../../store/progress';
import { Board } from '../../ui/board/Board';
import { usePreferences, useWords } from '../../ui/preferences';
import { links } from '../links';
import { Safekeeping } from '../settings/Safekeeping';
import { Title } from '../shell/Title';
import { useNarrator, usePuzzleTitle, useView } from '../usePuzzle';
import { Continue } from './Continue';
import { FreshPuzzles } from './FreshPuzzles';
import { OwnPuzzles } from './OwnPuzzles';
import { EarnedStars, PuzzleCard } from './PuzzleCard';
import { HOME_WORDS } from './words';

export default function HomeScreen(): ReactNode {
  const words = useWords(HOME_WORDS);
  return (
    <main className="home">
      <div className="welcome">
        <Title text={words.title} />
        <p className="soft">{words.lead}</p>
      </div>
      <div className="headlines">
        {HEADLINES.map((level) => (
          <Headline key={level.id} level={level} />
        ))}
      </div>
      <div className="ways-in">
        <Continue />
        <FreshPuzzles />
      </div>
      {CHAPTERS.map((chapter, index) => (
        <ChapterSection key={chapter.levels[0].id} chapter={chapter} number={index + 1} />
      ))}
      <OwnPuzzles />
      <Safekeeping />
    </main>
  );
}

function Headline({ level: { id, best } }: { readonly level: Level }): ReactNode {
  const puzzle = useMemo(() => puzzleOf(id), [id]);
  return (
    <a className="headline tile" href={links.play(id)} data-optimal={best}>
      <div className="headline-picture" aria-hidden="true">
        <Board view={useView(puzzle)} puzzle={puzzle} position={puzzle.start} />
      </div>
      <h2>{usePuzzleTitle(puzzle)}</h2>
      <EarnedStars id={id} />
      <p className="soft">{useNarrator(puzzle).goal}</p>
      <b>{useWords(HOME_WORDS).best(best)}</b>
    </a>
  );
}

function ChapterSection({
  chapter: { caption, levels },
  number,
}: {
  readonly chapter: Chapter;
  readonly number: number;
}): ReactNode {
  const [title, idea] = caption[usePreferences().language];
  const stars = useSaved((save) => sum(levels.map(({ id }) => save.get('best', id)?.stars ?? 0)));
  return (
    <section className="chapter">
      <div className="chapter-head">
        <span className="seal numeral">{number}</span>
        <h2>{title}</h2>
        <span className="soft">
          ★ {stars} / {levels.length * MOST_STARS}
        </span>
        <p className="soft">{idea}</p>
      </div>
      <ul className="cards">
        {levels.map(({ id, best }) => (
          <li key={id}>
            <PuzzleCard id={id} best={best} />
          </li>
        ))}
      </ul>
    </section>
  );
}
