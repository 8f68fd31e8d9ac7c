import './frame.css';
import { type ReactNode, use, useState } from 'react';
import { idIn, readAddress } from '../../address/address';
import { type ExplorerTab, links } from '../../address/links';
import type { Puzzle } from '../../core/puzzle';
import { FAMILY_UI } from '../../families/ui';
import { lastDailyOf, localDate } from '../../levels/daily';
import { BackLink } from '../../shell/BackLink';
import { SettingsButton } from '../../shell/SettingsButton';
import { Title } from '../../shell/Title';
import { usePuzzleTitle } from '../../shell/usePuzzle';
import { LinkButton } from '../../ui/Button';
import { lazily, useLoaded } from '../../ui/lazily';
import { useWords } from '../../ui/preferences';
import { previousAddress } from '../../ui/visit';
import { FRAME_WORDS } from './words';

const learnView = lazily(() => import('../learn/LearnView'));
const searchView = lazily(() => import('../search/SearchView'));

interface Props {
  readonly puzzle: Puzzle;
  /** Null where the address names none. */
  readonly tab: ExplorerTab | null;
}

/** The frame round the two answers to "how is it solved?": a lesson for people, and the machine's search. */
export default function ExploreScreen({ puzzle: given, tab }: Props): ReactNode {
  const [puzzle] = useState(given);
  const words = useWords(FRAME_WORDS);
  // A daily puzzle is played at its date's address. A bare `#/daily` would be another puzzle after midnight.
  const daily = lastDailyOf(puzzle.id, localDate(new Date()));
  const game = daily ? links.daily(daily.date) : links.play(puzzle.id);
  const from = previousAddress() ?? '';
  const { page } = readAddress(from.slice(1));
  const isFromGame = page === 'daily' ? daily !== null : ['play', 'watch'].includes(page) && idIn(from) === puzzle.id;
  // Worked out once, because after a switch between Learn and Search the previous address is the explorer's own.
  const [wayToGame] = useState(isFromGame ? from : daily && game);
  const back = wayToGame ? { href: wayToGame, label: words.backToGame } : { href: links.home, label: words.home };
  const { lessons } = FAMILY_UI[puzzle.family];
  const part = (tab ?? 'hand') === 'hand' && !lessons ? 'breadth' : (tab ?? 'hand');
  const isLoaded = useLoaded(part === 'hand' && lessons ? [learnView, lessons] : [searchView]);

  function view(): ReactNode {
    if (part !== 'hand') {
      const SearchView = use(searchView());
      return <SearchView puzzle={puzzle} part={part} />;
    }
    const LearnView = use(learnView());
    return lessons && <LearnView puzzle={puzzle} lessons={use(lessons())} />;
  }

  return (
    <main className="explore">
      <div className="explore-head">
        <BackLink {...back} />
        <Title text={usePuzzleTitle(puzzle)} />
        {lessons && (
          <nav aria-label={words.views}>
            <a href={links.explore(puzzle.id, 'hand')} aria-current={part === 'hand'}>
              {words.learn}
            </a>
            <a href={links.explore(puzzle.id, 'breadth')} aria-current={part !== 'hand'}>
              {words.search}
            </a>
          </nav>
        )}
        <LinkButton href={game} label={words.play} icon="play" tone="quiet" className="to-game" />
        <SettingsButton />
      </div>
      {isLoaded && view()}
    </main>
  );
}
