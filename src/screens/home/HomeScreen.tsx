import './home.css';
import { type ReactNode, useMemo } from 'react';
import { FAMILIES } from '../../core/family';
import { sum } from '../../core/numbers';
import { MOST_STARS } from '../../core/score';
import { puzzleOf } from '../../families';
import { familyName } from '../../families/narrators';
import { CHAPTERS, HEADLINES } from '../../levels';
import type { Chapter, Level } from '../../levels/level';
import { useProgress, writeEntry } from '../../store/progress';
import { Button, LinkButton } from '../../ui/Button';
import { Board } from '../../ui/board/Board';
import { usePreferences, useWords } from '../../ui/preferences';
import { links } from '../links';
import { Title } from '../shell/Title';
import { useNarrator, usePuzzleTitle, useView } from '../usePuzzle';
import { Continue } from './Continue';
import { FreshPuzzles } from './FreshPuzzles';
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
  const stars = useProgress((save) => sum(levels.map(({ id }) => save.best[id]?.stars ?? 0)));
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

function OwnPuzzles(): ReactNode {
  const words = useWords(HOME_WORDS);
  const { language } = usePreferences();
  const own = useProgress((save) => save.own);
  const newestFirst = Object.keys(own).sort((one, other) => (own[other]?.at ?? 0) - (own[one]?.at ?? 0));
  return (
    <section className="chapter stack">
      <h2>{words.own}</h2>
      <p className="soft">{words.ownNote}</p>
      <div className="row">
        {FAMILIES.map((family) => (
          <LinkButton
            key={family}
            href={links.create(family)}
            label={words.make(familyName(family, language))}
            icon="edit"
            tone="accent"
          />
        ))}
      </div>
      {newestFirst.length > 0 && (
        <ul className="cards">
          {newestFirst.map((id) => (
            <OwnPuzzle key={id} id={id} />
          ))}
        </ul>
      )}
    </section>
  );
}

function OwnPuzzle({ id }: { readonly id: string }): ReactNode {
  const label = useWords(HOME_WORDS).remove(usePuzzleTitle(useMemo(() => puzzleOf(id), [id])));
  return (
    <li className="own">
      <PuzzleCard id={id} />
      <Button label={label} icon="close" iconOnly tone="quiet" onClick={() => writeEntry('own', id, undefined)} />
    </li>
  );
}
