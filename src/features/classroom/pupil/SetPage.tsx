import './pupil.css';
import { type ReactNode, useRef, useState } from 'react';
import { Languages } from '../../../shell/Languages';
import { SettingsButton } from '../../../shell/SettingsButton';
import { Title } from '../../../shell/Title';
import { Icon } from '../../../ui/Icon';
import { useWords } from '../../../ui/preferences';
import { ItemPicture, useItemTitle } from '../items';
import { classroomLinks } from '../links';
import { keyOf, type PuzzleSet } from '../model/set';
import { summaryOf } from '../model/summary';
import { SET_WORDS } from '../words';
import { HandInPanel } from './HandInPanel';
import { ItemWork } from './ItemWork';
import { NamePanel } from './NamePanel';
import { useAttendance } from './useAttendance';
import { workIn } from './work';

/** A set's own page. It has no link to the rest of the game, where the best and the solutions are on show. */
export function SetPage({ code, set }: { readonly code: string; readonly set: PuzzleSet }): ReactNode {
  const words = useWords(SET_WORDS);
  const attendance = useAttendance(keyOf(set));
  const { roster, name, number, isNamed } = attendance;
  const work = number === null ? { marks: new Map() } : workIn(roster.workOf(number), set);
  const titleOf = useItemTitle();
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
          {set.items.map((item, index) => {
            const summary = summaryOf(work, item, set);
            return (
              <li key={item}>
                <a
                  className={`card ${summary.state}`}
                  href={classroomLinks.item(code, index)}
                  data-puzzle={item}
                  onClick={(event) => requireName() || event.preventDefault()}
                >
                  <ItemPicture item={item} />
                  <ItemWork title={titleOf(item, index)} summary={summary} />
                  <Icon name={summary.state === 'solved' ? 'check' : 'on'} />
                </a>
              </li>
            );
          })}
        </ol>
        <HandInPanel key={name} {...{ set, attendance, requireName }} />
      </main>
    </>
  );
}
