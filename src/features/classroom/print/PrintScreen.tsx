import { type ReactNode, useMemo, useState } from 'react';
import { links } from '../../../address/links';
import { ok } from '../../../core/result';
import { topicOf } from '../../../families/topics';
import { absolute } from '../../../shell/absolute';
import { Waiting } from '../../../shell/Waiting';
import { useWords } from '../../../ui/preferences';
import { Segments } from '../../../ui/Segments';
import { Switch } from '../../../ui/Switch';
import { BrokenSet } from '../BrokenSet';
import { useItemTitle } from '../items';
import { classroomLinks } from '../links';
import { type PuzzleSet, readSet } from '../model/set';
import { PrintPage } from './PrintPage';
import { hasGrid, PuzzleAnswer, PuzzleTask } from './PuzzleParts';
import { SheetHeader } from './SheetHeader';
import { TopicAnswer, TopicTask } from './TopicParts';
import { useKeys } from './useKeys';
import { PRINT_WORDS } from './words';

const WAYS = ['table', 'grid'] as const;

/** Worksheets for the set with this code, or else for the puzzle with this id. */
export default function PrintScreen({ code, id = '' }: { readonly code?: string; readonly id?: string }): ReactNode {
  const set = useMemo(
    () =>
      code === undefined ? ok({ title: '', note: '', allowsHelp: true, showsBest: false, items: [id] }) : readSet(code),
    [code, id],
  );
  if (!set.ok) return <BrokenSet fault={set.fault} />;
  const link = code ? classroomLinks.set(code) : links.play(id);
  return <Worksheets set={set.value} link={absolute(link)} back={code ? links.classroom : link} />;
}

interface Props {
  readonly set: PuzzleSet;
  readonly link: string;
  readonly back: string;
}

function Worksheets({ set, link, back }: Props): ReactNode {
  const words = useWords(PRINT_WORDS);
  const titleOf = useItemTitle();
  const [way, setWay] = useState<(typeof WAYS)[number]>('table');
  const [hasKey, setHasKey] = useState(true);
  const keys = useKeys(set.items);
  const items = set.items.map((id, index) => ({
    id,
    topic: topicOf(id),
    title: titleOf(id, set.items.length > 1 ? index : undefined),
    parts: { id, answerKey: keys.reply?.get(id), wantsGrid: way === 'grid' },
  }));
  const controls = (
    <>
      {items.some(({ id, topic }) => !topic && hasGrid(id)) && (
        <Segments legend={words.way} values={WAYS} value={way} labelOf={(one) => words.ways[one]} onChange={setWay} />
      )}
      <Switch label={words.key} on={hasKey} onChange={setHasKey} />
      {!keys.reply && <Waiting {...keys} />}
    </>
  );
  const heading = words.worksheet(set.title || items[0].title);

  return (
    <PrintPage title={heading} back={back} controls={controls} isWaiting={hasKey && !keys.reply}>
      {items.map(({ id, topic, title, parts }, index) => {
        const note = index === 0 ? set.note : '';
        const header = (page: number): ReactNode => (
          <SheetHeader link={page === 0 ? link : undefined}>
            <p className="name-line">{words.name}</p>
            <p dir="auto">{set.title}</p>
            <h2>{page === 0 ? title : words.continued(title, page + 1)}</h2>
            {page === 0 && (
              <p className="sheet-note" dir="auto">
                {note}
              </p>
            )}
          </SheetHeader>
        );
        return topic ? (
          <TopicTask key={id} topic={topic} header={header(0)} />
        ) : (
          <PuzzleTask key={id} {...parts} {...{ header, note }} showsBest={set.showsBest} />
        );
      })}
      {hasKey && keys.reply && (
        <article className="worksheet answer-key">
          <div className="running-head">
            <h2>
              {words.key}
              {set.title && ' · '}
              <bdi>{set.title}</bdi>
            </h2>
          </div>
          {items.map(({ id, topic, title, parts }) => (
            <section key={id}>
              <h3>{title}</h3>
              {topic ? <TopicAnswer topic={topic} /> : <PuzzleAnswer {...parts} />}
            </section>
          ))}
        </article>
      )}
    </PrintPage>
  );
}
