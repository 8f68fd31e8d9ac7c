import { type ReactNode, useState } from 'react';
import { links } from '../../address/links';
import { familiesWith } from '../../families/ui';
import { progress, useProgress } from '../../save/progress';
import { usePuzzleTitle } from '../../shell/usePuzzle';
import { Button, LinkButton } from '../../ui/Button';
import { usePreferences, useWords } from '../../ui/preferences';
import { PuzzleCard, usePuzzleOf } from './PuzzleCard';
import { usePages } from './usePages';
import { HOME_WORDS } from './words';

export function OwnPuzzles(): ReactNode {
  const words = useWords(HOME_WORDS);
  const { language } = usePreferences();
  const [shown, showMore] = usePages('ownShown');
  // When each was made, for every puzzle seen since arrival, so that a removed one leaves its Undo in its place.
  const [made] = useState(new Map<string, number>());
  for (const id of useProgress().names('own')) {
    const entry = progress.get('own', id);
    if (entry) made.set(id, entry.at);
  }
  const puzzles = [...made].sort(([, one], [, other]) => other - one);
  return (
    <section className="home-part stack">
      <h2>{words.own}</h2>
      <p className="soft">{words.ownNote}</p>
      <div className="row">
        {familiesWith('editor').map((family) => (
          <LinkButton
            key={family.name}
            href={links.create(family.name)}
            label={words.make(family.words.title[language])}
            tone="accent"
          />
        ))}
      </div>
      {puzzles.length > 0 && (
        <ul className="cards">
          {puzzles.slice(0, shown).map(([id, at]) => (
            <OwnPuzzle key={id} id={id} at={at} />
          ))}
        </ul>
      )}
      {puzzles.length > shown && <Button label={words.showMore} onClick={showMore} />}
    </section>
  );
}

function OwnPuzzle({ id, at }: { readonly id: string; readonly at: number }): ReactNode {
  const words = useWords(HOME_WORDS);
  const title = usePuzzleTitle(usePuzzleOf(id));
  const isKept = progress.get('own', id) !== undefined;
  return isKept ? (
    <li className="own">
      <PuzzleCard id={id} />
      <Button
        label={words.remove(title)}
        icon="close"
        iconOnly
        tone="quiet"
        guarded
        onClick={() => progress.set('own', id, undefined)}
      />
    </li>
  ) : (
    <li className="card stack">
      <p role="status">{words.removed(title)}</p>
      <Button label={words.undo} icon="undo" onClick={() => progress.set('own', id, { at })} />
    </li>
  );
}
