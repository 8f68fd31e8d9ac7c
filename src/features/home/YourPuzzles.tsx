import { type ReactNode, useDeferredValue, useState } from 'react';
import { links } from '../../address/links';
import { FAMILY_WORDS, narratorFor, puzzleOf } from '../../families';
import { familiesWith } from '../../families/ui';
import { progress, useProgress } from '../../save/progress';
import { Button, LinkButton } from '../../ui/Button';
import { usePreferences, useWords } from '../../ui/preferences';
import { recall, useVisitState } from '../../ui/visit';
import { collection, removePuzzle } from './collection';
import { PuzzleCard, useMovesIn, usePuzzleOf } from './PuzzleCard';
import { useGameLink } from './useGameLink';
import { HOME_WORDS } from './words';

const PAGE = 12;

interface Removal {
  readonly at: number;
  undo(): void;
}

export function YourPuzzles({ today }: { readonly today: string }): ReactNode {
  const words = useWords(HOME_WORDS);
  const { language } = usePreferences();
  // The list reads every score, so it waits for a second pass, unless Back is about to scroll down to it.
  const isListDue = useDeferredValue(true, Boolean(recall('scroll')));
  return (
    <section className="home-part stack">
      <h2>{words.own}</h2>
      <p className="soft">{words.ownNote}</p>
      <div className="row">
        {familiesWith('editor').map((family) => (
          <LinkButton
            key={family.name}
            href={links.create(family.name)}
            label={words.make(FAMILY_WORDS[family.name].title[language])}
            tone="accent"
          />
        ))}
      </div>
      {isListDue && <List today={today} />}
    </section>
  );
}

function List({ today }: { readonly today: string }): ReactNode {
  const words = useWords(HOME_WORDS);
  const [shown, setShown] = useVisitState('puzzlesShown', PAGE);
  // A removed puzzle leaves its Undo in its place.
  const [removals, setRemovals] = useState(new Map<string, Removal>());
  const kept = collection(useProgress(), today, shown + 1);
  const dates = new Map([...[...removals].map(([id, { at }]) => [id, at] as const), ...kept]);
  const all = [...dates].sort(([id, at], [otherId, otherAt]) => otherAt - at || id.localeCompare(otherId));
  const page = all.slice(0, shown);
  const names = page.map(([id]) => nameOf(id));
  if (all.length === 0) return null;
  return (
    <>
      <ul className="cards">
        {page.map(([id, at], index) => (
          <Item
            key={id}
            {...{ id, today }}
            nth={names.slice(0, index + 1).filter((name) => name === names[index]).length}
            undo={kept.has(id) ? undefined : removals.get(id)?.undo}
            onRemove={() => setRemovals(new Map(removals).set(id, { at, undo: removePuzzle(progress, id, today) }))}
          />
        ))}
      </ul>
      {all.length > shown && <Button label={words.showMore} onClick={() => setShown(shown + PAGE)} />}
    </>
  );
}

/** Puzzles that have the same name in one language have it in all. */
function nameOf(id: string): string {
  return narratorFor(puzzleOf(id), 'en').title;
}

interface ItemProps {
  readonly id: string;
  readonly today: string;
  /** Its number among the puzzles of the same title, from 1 for the latest, so that showing older ones renumbers none. */
  readonly nth: number;
  /** Set once it has been removed. */
  readonly undo?: () => void;
  onRemove(): void;
}

function Item({ id, today, nth, undo, onRemove }: ItemProps): ReactNode {
  const words = useWords(HOME_WORDS);
  const link = useGameLink(usePuzzleOf(id), today);
  const title = nth > 1 ? `${link.title} (${nth})` : link.title;
  const movesIn = useMovesIn(id);
  return undo ? (
    <li className="own tile">
      <p role="status">{words.removed(title)}</p>
      <Button label={words.undo} icon="undo" tone="quiet" guarded onClick={undo} />
    </li>
  ) : (
    <li className="own tile">
      <PuzzleCard id={id} href={link.href} title={title} note={movesIn > 0 ? words.movesIn(movesIn) : ''} showsGoal />
      <Button label={words.remove(title)} icon="close" iconOnly tone="quiet" guarded onClick={onRemove} />
    </li>
  );
}
