import { type ReactNode, Suspense } from 'react';
import { TOPICS } from '../../../families/topics';
import { FAMILY_UI, familiesWith } from '../../../families/ui';
import { LinkButton } from '../../../ui/Button';
import { usePreferences, useWords } from '../../../ui/preferences';
import { classroomLinks } from '../links';
import type { PuzzleSet } from '../model/set';
import { ItemPicture, titleOf } from '../pupil/items';
import { MAKER_WORDS } from './makerWords';

export function ReadySets({ onOpen }: { readonly onOpen: (set: PuzzleSet) => void }): ReactNode {
  const words = useWords(MAKER_WORDS);
  const { language } = usePreferences();
  return (
    <div className="stack ready-sets">
      <h3>{words.ready}</h3>
      {familiesWith('readySet').map((family) => {
        const title = words.firstLesson(family.words.title[language]);
        const items = FAMILY_UI[family.name].readySet ?? [];
        const set = { title, note: words.firstNote, allowsHelp: false, showsBest: false, items };
        return (
          <button key={family.name} type="button" className="button" onClick={() => onOpen(set)}>
            <Suspense fallback={<span className="item-picture" />}>
              <ItemPicture item={items[2]} />
            </Suspense>
            <span className="item-text">{title}</span>
          </button>
        );
      })}
      {TOPICS.map(({ id }) => (
        <LinkButton
          key={id}
          href={classroomLinks.investigate(id)}
          label={words.tryOut(titleOf(id, language))}
          tone="quiet"
        />
      ))}
    </div>
  );
}
