import { type ReactNode, useEffect, useState } from 'react';
import { links } from '../../../address/links';
import type { Family } from '../../../core/family';
import { excerpt } from '../../../core/result';
import { topicOf } from '../../../families/topics';
import { familiesWith } from '../../../families/ui';
import { absolute } from '../../../shell/absolute';
import BrokenLink from '../../../shell/BrokenLink';
import { LinkButton } from '../../../ui/Button';
import { usePreferences, useWords } from '../../../ui/preferences';
import { recall, remember } from '../../../ui/visit';
import { BrokenSet } from '../BrokenSet';
import { ItemPicture, useItemTitle } from '../items';
import { classroomLinks } from '../links';
import { keepSet } from '../maker/useDraft';
import { keyOf, type PuzzleSet, readSet, writeSet } from '../model/set';
import { useReadyLesson } from '../useReadyLesson';
import { SET_WORDS } from '../words';
import { PrintPage } from './PrintPage';
import { SheetHeader } from './SheetHeader';
import { PRINT_WORDS } from './words';

interface Props {
  readonly family: string;
  readonly code?: string;
}

/** The teacher's plan for a family's ready lesson, on one page, with the QR code of the set that it is taught from. */
export default function PlanScreen({ family: name, code }: Props): ReactNode {
  const family = familiesWith('lessonPlan').find((one) => one.name === name);
  if (!family) return <BrokenLink id="" fault={['unknownPage', excerpt(`/plan/${name}`)]} />;
  if (!code) return <NewUse family={family} />;
  const set = readSet(code);
  return set.ok ? <Plan family={family} set={set.value} /> : <BrokenSet fault={set.fault} />;
}

/** A plan that names no set begins a use of the lesson. That joins the teacher's sets, to be projected later. */
function NewUse({ family }: { readonly family: Family }): ReactNode {
  const ready = useReadyLesson(family).set;
  const [madeAt] = useState(() => recall<number>('madeAt') ?? Date.now());
  const set = { ...ready, madeAt };
  useEffect(() => {
    remember('madeAt', madeAt);
    keepSet(set);
  }, [keyOf(set)]);
  return <Plan {...{ family, set }} />;
}

function Plan({ family, set }: { readonly family: Family; readonly set: PuzzleSet }): ReactNode {
  const words = useWords(PRINT_WORDS);
  const heading = useWords(SET_WORDS).plan;
  const titleOf = useItemTitle();
  const { language } = usePreferences();
  const { plan, facts } = useReadyLesson(family);
  if (!plan) return null;
  const { aim, parts, extension, expect } = plan.words[language];
  const code = writeSet(set);
  const worksheets = <LinkButton href={classroomLinks.printSet(code)} label={words.worksheets} tone="accent" />;
  return (
    <PrintPage title={heading} back={links.classroom} controls={worksheets}>
      <article className="worksheet lesson-plan">
        <SheetHeader link={absolute(classroomLinks.set(code))}>
          <h2 dir="auto">{set.title || heading}</h2>
          <p>
            <b>{facts}</b>
          </p>
          <p>{aim}</p>
          <p>{words.needs}</p>
        </SheetHeader>
        <ol className="plan-items">
          {set.items.map((item, index) => (
            <li key={item}>
              <a href={topicOf(item) ? classroomLinks.investigate(item) : links.wall(item, [])}>
                <ItemPicture item={item} />
                {titleOf(item, index)}
              </a>
            </li>
          ))}
        </ol>
        <ol className="plan-parts">
          {parts.map(([title, activity, questions], index) => (
            <li key={title}>
              <h3>
                {title} <small>{words.minutes(plan.minutes[index])}</small>
              </h3>
              <p>{activity}</p>
              <p>
                <b>{words.ask}</b> {questions}
              </p>
            </li>
          ))}
        </ol>
        <h3>{words.extension}</h3>
        <p>{extension}</p>
        <h3>{words.expect}</h3>
        <ul>
          {expect.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      </article>
    </PrintPage>
  );
}
