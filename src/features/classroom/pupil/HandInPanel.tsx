import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Result } from '../../../core/result';
import { absolute } from '../../../shell/absolute';
import { Button } from '../../../ui/Button';
import { CopyButton } from '../../../ui/CopyButton';
import { useWords } from '../../../ui/preferences';
import { QrCode } from '../../../ui/QrCode';
import { SendButton } from '../../../ui/SendButton';
import { SHARE_WORDS } from '../../share/words';
import { Alert, TextArea } from '../Field';
import { useItemTitle } from '../items';
import { classroomLinks, LONGEST_HAND_IN_QR } from '../links';
import { type CheckedHandIn, checkHandIn, type HandInFault } from '../model/check';
import { writeHandIn } from '../model/handIn';
import { pupilOf } from '../model/results';
import type { PuzzleSet } from '../model/set';
import { summaryOf } from '../model/summary';
import { ItemWork } from './ItemWork';
import type { Attendance } from './useAttendance';
import { PUPIL_WORDS } from './words';
import { workToHandIn } from './work';

interface Props {
  readonly set: PuzzleSet;
  readonly attendance: Attendance;
  readonly requireName: () => boolean;
}

export function HandInPanel({ set, attendance: { roster, name, enrol }, requireName }: Props): ReactNode {
  const words = useWords(PUPIL_WORDS);
  const [checked, setChecked] = useState<Result<CheckedHandIn, HandInFault> | null>(null);

  function handIn(): void {
    if (!requireName()) return;
    const { number, source } = enrol();
    const work = workToHandIn(roster.workOf(number), set);
    // It is read back as the teacher's page will read it, so the pupil is shown just what the teacher will see.
    setChecked(checkHandIn(writeHandIn({ name: name.trim(), at: Date.now(), set, source, ...work })));
  }

  return (
    <div className="stack">
      <Button label={words.handIn} tone={checked ? undefined : 'primary'} onClick={handIn} />
      {checked?.ok && <HandInCard key={checked.value.code} handIn={checked.value} />}
      <Alert text={checked?.ok === false && words.tooMuchWork} />
      <p className="soft small">{words.privacy}</p>
    </div>
  );
}

function HandInCard({ handIn }: { readonly handIn: CheckedHandIn }): ReactNode {
  const words = useWords(PUPIL_WORDS);
  const { send } = useWords(SHARE_WORDS);
  const titleOf = useItemTitle();
  const { name, code, marks, set } = handIn;
  const pupil = pupilOf([handIn]);
  const link = absolute(classroomLinks.handIn(code));
  const fitsQr = link.length <= LONGEST_HAND_IN_QR;
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    card.current?.scrollIntoView({ block: 'start' });
    // On a phone held sideways the whole QR code matters more than the name above it.
    card.current?.querySelector('.qr')?.scrollIntoView({ block: 'nearest' });
  }, []);
  return (
    <section ref={card} className="card stack hand-in">
      <h2 dir="auto" translate="no">
        {name}
      </h2>
      <Alert text={marks.length === 0 && words.noWork} />
      <p role="status">{fitsQr ? words.showQr : words.tooLongForQr}</p>
      {fitsQr && (
        <div data-hand-in-link={link}>
          <QrCode text={link} label={words.qr} />
        </div>
      )}
      <ol className="ruled">
        {set.items.map((item, index) => (
          <li key={item}>
            <ItemWork title={titleOf(item, index)} summary={summaryOf(pupil, item, set)} />
          </li>
        ))}
      </ol>
      <TextArea
        label={words.code}
        className="field codes"
        readOnly
        rows={2}
        value={code}
        data-hand-in={code}
        onFocus={(event) => event.target.select()}
      />
      <div className="row">
        <CopyButton label={words.copyCode} text={code} />
        <SendButton label={send} what={{ text: code }} />
      </div>
    </section>
  );
}
