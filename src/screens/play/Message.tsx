import { type ReactNode, useRef } from 'react';
import { levelOf } from '../../levels';
import { askWhy } from '../../store/play/hint';
import { goToStep } from '../../store/play/moving';
import { cancelSearch, solve } from '../../store/play/solving';
import { type News, type PlayState, usePlay } from '../../store/play/state';
import { Button } from '../../ui/Button';
import { usePreferences, useWords } from '../../ui/preferences';
import { SHELL_WORDS } from '../shell/words';
import { useNarrator } from '../usePuzzle';
import { commentary } from './commentary';
import { NEWS_WORDS } from './newsWords';
import { useCoaching } from './useCoaching';
import { PLAY_WORDS } from './words';

const TONES: Partial<Record<News['kind'], string>> = {
  refused: 'fault',
  deadEnd: 'fault',
  noWayOn: 'fault',
  hint: 'advice',
  why: 'advice',
};
/** A search shorter than this is over before anyone could want to cancel it. */
const LONG_SEARCH = 200_000;

/** The line under the board, and the one thing that can be done about it. Without a side panel it opens on the story. */
export function Message({ tellsStory }: { readonly tellsStory: boolean }): ReactNode {
  const state = usePlay();
  const { news } = state;
  const { language } = usePreferences();
  const words = useWords(NEWS_WORDS);
  const narrator = useNarrator(state.puzzle);
  const coaching = useCoaching();
  const entersDeadEnd = coaching?.distance === null && news.kind !== 'deadEnd';

  const level = tellsStory && news.kind === 'opened' ? levelOf(state.puzzle.id) : undefined;
  const story = level && !level.lesson && level.caption[language][1];

  // A fresh element for each piece of news, so that the same sentence twice is spoken twice.
  const told = useRef({ news, count: 0 });
  if (told.current.news !== news) told.current = { news, count: told.current.count + 1 };

  return (
    <div className="message">
      <p role="status" aria-live="polite" aria-atomic="false" className={TONES[news.kind]}>
        <span key={told.current.count} className={story ? 'brief' : undefined}>
          {story || commentary(state, narrator, language)}
        </span>
        {entersDeadEnd && <span className="fault"> {words.deadEnd}</span>}
      </p>
      <FollowUp {...state} />
    </div>
  );
}

function FollowUp({ news, search, searched }: PlayState): ReactNode {
  const words = useWords(PLAY_WORDS);
  const shellWords = useWords(SHELL_WORDS);
  if (news.kind === 'hint' || news.kind === 'why')
    return <Button label={words.why} tone="accent" disabled={news.kind === 'why'} onClick={askWhy} />;
  if (news.kind === 'deadEnd')
    return <Button label={words.rescue} tone="accent" onClick={() => goToStep(news.lastWinnable)} />;
  if (search === 'cancelled' || search === 'failed')
    return <Button label={words.searchAgain} tone="accent" onClick={solve} />;
  if (search !== 'running' || searched < LONG_SEARCH) return null;
  return (
    <div className="searching">
      <label>
        {shellWords.searching(searched)}
        <progress />
      </label>
      <Button label={shellWords.cancel} onClick={cancelSearch} />
    </div>
  );
}
