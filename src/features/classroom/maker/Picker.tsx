import { type ReactNode, useCallback, useState } from 'react';
import { TOPICS, topicOf } from '../../../families/topics';
import { CHAPTERS, levelOf } from '../../../levels';
import { progress } from '../../../save/progress';
import { useSolver } from '../../../shell/useSolver';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { usePreferences, useWords } from '../../../ui/preferences';
import type { Solver } from '../../../worker/client';
import { ENDLESS_WORDS } from '../../endless/words';
import { ItemPicture, useItemTitle } from '../items';
import { MOST_ITEMS } from '../model/set';
import type { ItemsProps } from './ItemOrder';
import { MAKER_WORDS } from './words';

const MOST_OWN_SHOWN = 60;

interface GroupProps extends ItemsProps {
  readonly name: string;
  readonly ids: readonly string[];
  readonly startsOpen: boolean;
}

/** The levels, the investigations and the teacher's own puzzles, to tick. */
export function Picker({ items, onChange, onClose }: ItemsProps & { readonly onClose: () => void }): ReactNode {
  const words = useWords(MAKER_WORDS);
  const { language } = usePreferences();
  // The groups are made once, so that ticking a puzzle does not have its group rated again.
  const [groups] = useState(() => {
    const own = progress.names('own').slice(0, MOST_OWN_SHOWN);
    return [
      { name: words.own, ids: own.filter((id) => progress.get('own', id)) },
      ...CHAPTERS.map(({ caption, levels }) => ({ name: caption[language][0], ids: levels.map(({ id }) => id) })),
      { name: words.investigations, ids: TOPICS.map(({ id }) => id) },
    ].filter(({ ids }) => ids.length > 0);
  });
  return (
    <Dialog title={words.pick} onClose={onClose}>
      <div className="picker">
        {groups.map((group, index) => (
          <Choices key={group.name} {...{ ...group, items, onChange }} startsOpen={index === 0} />
        ))}
      </div>
      <div className="row spread picker-foot">
        <p role="status">{words.picked(items.length, MOST_ITEMS)}</p>
        <Button label={words.done} tone="primary" onClick={onClose} />
      </div>
    </Dialog>
  );
}

/** A group's puzzles are rated when it is opened, by the same measure as the endless and daily puzzles. */
function Choices({ name, ids, items, onChange, startsOpen }: GroupProps): ReactNode {
  const words = useWords(MAKER_WORDS);
  const difficultyNames = useWords(ENDLESS_WORDS).difficulties;
  const titleOf = useItemTitle();
  const [isOpen, setOpen] = useState(startsOpen);
  const rate = useCallback(
    (solver: Solver) => Promise.all(ids.map((id) => (topicOf(id) ? null : solver.difficulty(id)))),
    [ids],
  );
  const difficulties = useSolver(isOpen ? rate : null).reply;
  return (
    <details className="ruled" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{name}</summary>
      {ids.map((id, index) => {
        const [isTicked, best, difficulty] = [items.includes(id), levelOf(id)?.best, difficulties?.[index]];
        return (
          <label key={id}>
            <input
              type="checkbox"
              checked={isTicked}
              disabled={items.length === MOST_ITEMS && !isTicked}
              onChange={() => onChange(isTicked ? items.filter((item) => item !== id) : [...items, id])}
            />
            <ItemPicture item={id} />
            <span className="item-text">
              <span>{titleOf(id)}</span>
              {best && <span className="soft small">{words.moves(best)}</span>}
            </span>
            {difficulty && <b className={difficulty}>{difficultyNames[difficulty]}</b>}
          </label>
        );
      })}
    </details>
  );
}
