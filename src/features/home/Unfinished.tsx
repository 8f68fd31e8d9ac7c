import type { ReactNode } from 'react';
import { levelOf } from '../../levels';
import { useProgress } from '../../save/progress';
import { Button } from '../../ui/Button';
import { useWords } from '../../ui/preferences';
import { unfinished } from './nextUp';
import { PuzzleCard, useMovesIn, usePuzzleOf } from './PuzzleCard';
import { useGameLink } from './useGameLink';
import { usePages } from './usePages';
import { HOME_WORDS } from './words';

/** `next` is the game that home offers first, which is not listed again. */
export function Unfinished({ next, today }: { readonly next: string; readonly today: string }): ReactNode {
  const words = useWords(HOME_WORDS);
  const [shown, showMore] = usePages('gamesShown');
  const ids = unfinished(useProgress(), today, shown + 2).filter((id) => id !== next);
  if (ids.length === 0) return null;
  return (
    <section className="home-part stack">
      <h2>{words.unfinished}</h2>
      <ul className="cards">
        {ids.slice(0, shown).map((id) => (
          <Game key={id} id={id} today={today} />
        ))}
      </ul>
      {ids.length > shown && <Button label={words.showMore} onClick={showMore} />}
    </section>
  );
}

function Game({ id, today }: { readonly id: string; readonly today: string }): ReactNode {
  const words = useWords(HOME_WORDS);
  const link = useGameLink(usePuzzleOf(id), today);
  const movesIn = useMovesIn(id);
  return (
    <li>
      <PuzzleCard id={id} {...link} best={levelOf(id)?.best} note={movesIn > 0 ? words.movesIn(movesIn) : undefined} />
    </li>
  );
}
