import { type ReactNode, useState } from 'react';
import { links } from '../../address/links';
import { familiesWith } from '../../families/ui';
import { progress, useSaved } from '../../save/progress';
import { usePuzzleTitle } from '../../shell/usePuzzle';
import { Button, LinkButton } from '../../ui/Button';
import { usePreferences, useWords } from '../../ui/preferences';
import { PuzzleCard, usePuzzleOf } from './PuzzleCard';
import { usePages } from './usePages';
import { HOME_WORDS } from './words';

export function OwnPuzzles(): ReactNode {
  const words = useWords(HOME_WORDS);
  const { language } = usePreferences();
  // The list stays as it was on arrival, so that a removed puzzle leaves its Undo in its place.
  const [ids] = useState(() => progress.names('own'));
  const [shown, showMore] = usePages('ownShown');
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
      {ids.length > 0 && (
        <ul className="cards">
          {ids.slice(0, shown).map((id) => (
            <OwnPuzzle key={id} id={id} />
          ))}
        </ul>
      )}
      {ids.length > shown && <Button label={words.showMore} onClick={showMore} />}
    </section>
  );
}

function OwnPuzzle({ id }: { readonly id: string }): ReactNode {
  const [entry] = useState(() => progress.get('own', id));
  return entry && <SoundPuzzle id={id} at={entry.at} />;
}

function SoundPuzzle({ id, at }: { readonly id: string; readonly at: number }): ReactNode {
  const words = useWords(HOME_WORDS);
  const title = usePuzzleTitle(usePuzzleOf(id));
  const isKept = useSaved((save) => save.get('own', id) !== undefined);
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
