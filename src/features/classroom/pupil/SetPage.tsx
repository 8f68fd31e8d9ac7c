import './pupil.css';
import { type ReactNode, useRef, useState } from 'react';
import { topicOf } from '../../../families/topics';
import type { Save } from '../../../save/save';
import { Languages } from '../../../shell/Languages';
import { SettingsButton } from '../../../shell/SettingsButton';
import { Title } from '../../../shell/Title';
import { Icon } from '../../../ui/Icon';
import { usePreferences, useWords } from '../../../ui/preferences';
import { findingsIn } from '../investigate/findings';
import { ItemPicture, titleOf } from '../items';
import { classroomLinks } from '../links';
import { keyOf, type PuzzleSet } from '../model/set';
import { SET_WORDS } from '../words';
import { HandInPanel } from './HandInPanel';
import { NamePanel } from './NamePanel';
import { useAttendance } from './useAttendance';
import { workIn } from './work';

/** It has no link to the rest of the game, where the best and the solutions are on show. */
export function SetPage({ code, set }: { readonly code: string; readonly set: PuzzleSet }): ReactNode {
  const words = useWords(SET_WORDS);
  const attendance = useAttendance(keyOf(set));
  const { roster, name, number, isNamed } = attendance;
  const work = number === null ? null : roster.workOf(number);
  const field = useRef<HTMLInputElement>(null);
  const [wasAsked, setAsked] = useState(false);

  /** Says whether there is a name, and asks for one if not. */
  function requireName(): boolean {
    setAsked(!isNamed);
    if (!isNamed) field.current?.focus();
    return isNamed;
  }

  return (
    <>
      <header className="header">
        <span className="brand numeral" lang="en" translate="no">
          Pour &amp; Leap
        </span>
        <Languages />
        <SettingsButton />
      </header>
      <main className="classroom narrow stack">
        <Title text={set.title || words.untitled} />
        {set.note && (
          <p className="teacher-note" dir="auto">
            {set.note}
          </p>
        )}
        <NamePanel attendance={attendance} field={field} isMissing={wasAsked && !isNamed} />
        <ol className={isNamed ? 'set-items' : 'set-items waiting-for-name'}>
          {set.items.map((item, index) => (
            <li key={item}>
              <ItemLink {...{ item, index, work }} href={classroomLinks.item(code, index)} mayOpen={requireName} />
            </li>
          ))}
        </ol>
        <HandInPanel key={name} {...{ set, attendance, requireName }} />
      </main>
    </>
  );
}

interface ItemProps {
  readonly item: string;
  readonly index: number;
  readonly href: string;
  /** Null for a pupil who has none yet. */
  readonly work: Save | null;
  readonly mayOpen: () => boolean;
}

function ItemLink({ item, index, href, work, mayOpen }: ItemProps): ReactNode {
  const words = useWords(SET_WORDS);
  const { language } = usePreferences();
  const topic = topicOf(item);
  const cases = work && topic ? findingsIn(work, topic).wins.length : 0;
  const done = work && !topic ? workIn(work, item) : null;
  const state = done?.wonIn ? words.solvedIn(done.wonIn) : done ? words.begun : words.notBegun;
  return (
    <a
      className={`card ${done?.wonIn ? 'done' : ''}`}
      href={href}
      data-puzzle={item}
      onClick={(event) => mayOpen() || event.preventDefault()}
    >
      <ItemPicture item={item} />
      <span className="item-text">
        <b>{`${index + 1}. ${titleOf(item, language)}`}</b>
        <span className="soft">{cases > 0 ? words.cases(cases) : state}</span>
      </span>
      <Icon name={done?.wonIn ? 'check' : 'on'} />
    </a>
  );
}
