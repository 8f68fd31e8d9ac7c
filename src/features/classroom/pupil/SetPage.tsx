import { type ReactNode, useRef } from 'react';
import { topicOf } from '../../../families/topics';
import { useSaved } from '../../../save/progress';
import type { Save } from '../../../save/save';
import { Languages } from '../../../shell/Languages';
import { SettingsButton } from '../../../shell/SettingsButton';
import { Title } from '../../../shell/Title';
import { Button } from '../../../ui/Button';
import { Icon } from '../../../ui/Icon';
import { usePreferences, useWords } from '../../../ui/preferences';
import { findingsIn } from '../investigate/findings';
import { classroomLinks } from '../links';
import { LONGEST_NAME } from '../model/handIn';
import { HandInPanel } from './HandInPanel';
import { ItemPicture, titleOf } from './items';
import type { OpenSet } from './openSet';
import { SET_WORDS } from './words';
import { workIn } from './work';

/** It has no link to the rest of the game, where the best and the solutions are on show. */
export function SetPage({ code, set, tablet }: OpenSet): ReactNode {
  const words = useWords(SET_WORDS);
  const { name, seats } = useSaved(() => tablet.pupils, tablet.register);
  const { formerName, work } = tablet;
  const field = useRef<HTMLInputElement>(null);
  const isNamed = name.trim() !== '';

  function passOn(): void {
    tablet.passOn();
    field.current?.focus();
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
        {set.note && <p className="teacher-note">{set.note}</p>}
        <div className="name-row">
          <label className="labelled">
            <span>{words.name}</span>
            <input
              ref={field}
              className="field"
              autoComplete="off"
              maxLength={LONGEST_NAME}
              value={name}
              onChange={(event) => tablet.type(event.target.value)}
              onBlur={() => tablet.claimNameless()}
            />
          </label>
          <Button label={words.nextPupil} disabled={!isNamed} onClick={passOn} />
        </div>
        {formerName && <Button label={words.samePupil(formerName)} tone="quiet" onClick={() => tablet.correctName()} />}
        {!isNamed && seats.some(Boolean) && (
          <div className="row">
            <span className="soft">{words.carryOn}</span>
            {seats.filter(Boolean).map((seat) => (
              <Button key={seat} label={seat} tone="quiet" onClick={() => tablet.type(seat)} />
            ))}
          </div>
        )}
        <ol className="set-items">
          {set.items.map((item, index) => (
            <li key={item}>
              <ItemLink {...{ item, index, work }} href={classroomLinks.item(code, index)} />
            </li>
          ))}
        </ol>
        <HandInPanel key={name} set={set} tablet={tablet} onNameless={() => field.current?.focus()} />
      </main>
    </>
  );
}

interface ItemProps {
  readonly item: string;
  readonly index: number;
  readonly href: string;
  readonly work: Save;
}

function ItemLink({ item, index, href, work }: ItemProps): ReactNode {
  const words = useWords(SET_WORDS);
  const { language } = usePreferences();
  const topic = topicOf(item);
  const cases = topic ? findingsIn(work, topic).wins.length : 0;
  const done = topic ? null : workIn(work, item);
  const state = done?.wonIn ? words.solvedIn(done.wonIn) : done ? words.begun : words.notBegun;
  return (
    <a className={`card ${done?.wonIn ? 'done' : ''}`} href={href} data-puzzle={item}>
      <ItemPicture item={item} />
      <span className="item-text">
        <b>{`${index + 1}. ${titleOf(item, language)}`}</b>
        <span className="soft">{cases > 0 ? words.cases(cases) : state}</span>
      </span>
      <Icon name={done?.wonIn ? 'check' : 'on'} />
    </a>
  );
}
