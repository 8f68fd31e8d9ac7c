import '../../share/share.css';
import './print.css';
import { type ReactNode, useMemo, useState } from 'react';
import { links } from '../../../address/links';
import { clamp } from '../../../core/numbers';
import { ok } from '../../../core/result';
import { topicOf } from '../../../families/topics';
import { absolute } from '../../../shell/absolute';
import { BackLink } from '../../../shell/BackLink';
import { Title } from '../../../shell/Title';
import { Waiting } from '../../../shell/Waiting';
import { Button } from '../../../ui/Button';
import { usePreferences, useWords } from '../../../ui/preferences';
import { QrCode } from '../../../ui/QrCode';
import { Segments } from '../../../ui/Segments';
import { Switch } from '../../../ui/Switch';
import { PLAY_WORDS } from '../../play/words';
import { classroomLinks, LONGEST_SET_QR } from '../links';
import { type PuzzleSet, readSet } from '../model/set';
import { BrokenSet } from '../pupil/BrokenSet';
import { titleOf } from '../pupil/items';
import { SET_WORDS } from '../pupil/words';
import { hasGrid, PuzzleAnswer, PuzzleTask } from './PuzzleParts';
import { TopicAnswer, TopicTask } from './TopicParts';
import { useKeys } from './useKeys';
import { PRINT_WORDS } from './words';

const WAYS = ['table', 'grid'] as const;

/** A longer link has finer squares, so it needs a larger picture. */
function qrWidthMm(link: string): number {
  return clamp(1.7 * Math.sqrt(link.length), 26, 48);
}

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
  const { name } = useWords(SET_WORDS);
  const { language } = usePreferences();
  const [way, setWay] = useState<(typeof WAYS)[number]>('table');
  const [hasKey, setHasKey] = useState(true);
  const keys = useKeys(set.items);
  const qr = useMemo(() => link.length <= LONGEST_SET_QR && <QrCode text={link} label={words.qr} />, [link, words]);
  const items = set.items.map((id, index) => ({
    id,
    topic: topicOf(id),
    title: `${set.items.length > 1 ? `${index + 1}. ` : ''}${titleOf(id, language)}`,
    parts: { id, answerKey: keys.reply?.get(id), wantsGrid: way === 'grid' },
  }));

  return (
    <main className="print">
      <div className="row print-bar">
        <BackLink href={back} label={words.back} />
        <Title text={words.worksheet(set.title || items[0].title)} />
        {items.some(({ id, topic }) => !topic && hasGrid(id)) && (
          <Segments legend={words.way} values={WAYS} value={way} labelOf={(one) => words.ways[one]} onChange={setWay} />
        )}
        <Switch label={words.key} on={hasKey} onChange={setHasKey} />
        <Button
          label={useWords(PLAY_WORDS).print}
          icon="print"
          tone="primary"
          disabled={hasKey && !keys.reply}
          onClick={() => print()}
        />
        {!keys.reply && <Waiting {...keys} />}
      </div>
      <div className="pages">
        {items.map(({ id, topic, title, parts }, index) => (
          <article key={id} className="worksheet">
            <header>
              <div>
                <p className="name-line">{name}</p>
                <p>{set.title}</p>
                <h2>{title}</h2>
                {index === 0 && <p className="sheet-note">{set.note}</p>}
              </div>
              {qr && <figure style={{ width: `${qrWidthMm(link)}mm` }}>{qr}</figure>}
            </header>
            {topic ? <TopicTask topic={topic} /> : <PuzzleTask {...parts} showsBest={set.showsBest} />}
          </article>
        ))}
        {hasKey && keys.reply && (
          <article className="worksheet answer-key">
            <h2>{[words.key, set.title].filter(Boolean).join(' · ')}</h2>
            {items.map(({ id, topic, title, parts }) => (
              <section key={id}>
                <h3>{title}</h3>
                {topic ? <TopicAnswer topic={topic} /> : <PuzzleAnswer {...parts} />}
              </section>
            ))}
          </article>
        )}
      </div>
    </main>
  );
}
