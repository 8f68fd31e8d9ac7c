import { type ReactNode, Suspense } from 'react';
import type { Family } from '../../../core/family';
import { TOPICS } from '../../../families/topics';
import { familiesWith } from '../../../families/ui';
import { LinkButton } from '../../../ui/Button';
import { useWords } from '../../../ui/preferences';
import { ItemPicture, useItemTitle } from '../items';
import { classroomLinks } from '../links';
import type { PuzzleSet } from '../model/set';
import { useReadyLesson } from '../useReadyLesson';
import { SET_WORDS } from '../words';
import { MAKER_WORDS } from './words';

interface Props {
  readonly onOpen: (set: PuzzleSet) => void;
}

export function ReadySets({ onOpen }: Props): ReactNode {
  const words = useWords(MAKER_WORDS);
  const titleOf = useItemTitle();
  return (
    <div className="stack">
      <h3>{words.ready}</h3>
      {familiesWith('readySet').map((family) => (
        <Suspense key={family.name} fallback={<div className="ready-set" />}>
          <ReadySet family={family} onOpen={onOpen} />
        </Suspense>
      ))}
      {TOPICS.map(({ id }) => (
        <LinkButton key={id} href={classroomLinks.investigate(id)} label={words.tryOut(titleOf(id))} tone="quiet" />
      ))}
    </div>
  );
}

function ReadySet({ family, onOpen }: Props & { readonly family: Family }): ReactNode {
  const words = useWords(SET_WORDS);
  const { set, plan, facts } = useReadyLesson(family);
  return (
    <div className="ready-set">
      <button type="button" className="button" onClick={() => onOpen({ ...set, madeAt: Date.now() })}>
        <ItemPicture item={set.items[Math.floor(set.items.length / 2)]} />
        <span className="item-text">
          <span>{set.title}</span>
          <span className="soft small">{facts}</span>
        </span>
      </button>
      {plan && <LinkButton href={classroomLinks.plan(family.name)} label={words.plan} tone="quiet" />}
    </div>
  );
}
