import { type ReactNode, useMemo } from 'react';
import { FAMILY_UI, familiesWith } from '../../../families/ui';
import { absolute } from '../../../shell/absolute';
import { LocalOnly } from '../../../shell/LocalOnly';
import { Sheets, useSheet } from '../../../shell/Sheets';
import { Button, LinkButton } from '../../../ui/Button';
import { CopyButton } from '../../../ui/CopyButton';
import { Dialog } from '../../../ui/Dialog';
import { useWords } from '../../../ui/preferences';
import { QrCode } from '../../../ui/QrCode';
import { PLAY_WORDS } from '../../play/words';
import { SHARE_WORDS } from '../../share/words';
import { classroomLinks, LONGEST_SET_QR } from '../links';
import { type PuzzleSet, writeSet } from '../model/set';
import { SET_WORDS } from '../words';
import { MAKER_WORDS } from './words';

/** `onUse` is called when the link may be on its way to a class. */
export function SetLink({ set, onUse }: { readonly set: PuzzleSet; readonly onUse: () => void }): ReactNode {
  const words = useWords(MAKER_WORDS);
  const { qr, noQr, copyLink } = useWords(SHARE_WORDS);
  const { untitled, plan } = useWords(SET_WORDS);
  const { print } = useWords(PLAY_WORDS);
  const [sheet, setSheet] = useSheet<'projected'>();
  const close = (): void => setSheet(null);
  const code = useMemo(() => writeSet(set), [set]);
  const link = absolute(classroomLinks.set(code));
  const picture = link.length <= LONGEST_SET_QR && <QrCode text={link} label={qr} />;
  const planned = familiesWith('lessonPlan').find(({ name }) => FAMILY_UI[name].readySet?.join() === set.items.join());
  return (
    <div className="stack set-link" onPointerDownCapture={onUse} onFocusCapture={onUse}>
      <h3>{words.giveOut}</h3>
      {picture || <p>{noQr}</p>}
      <a href={link} data-set-link>
        {words.openAsPupil}
      </a>
      <LocalOnly />
      <div className="row">
        <CopyButton label={copyLink} text={link} />
        {picture && <Button label={words.project} icon="board" onClick={() => setSheet('projected')} />}
        <LinkButton href={classroomLinks.printSet(code)} label={print} icon="print" />
        {planned && <LinkButton href={classroomLinks.plan(planned.name, code)} label={plan} />}
      </div>
      <Sheets open={sheet} onClose={close}>
        <Dialog title={set.title || untitled} onClose={close}>
          <LocalOnly />
          <div className="projected">{picture}</div>
        </Dialog>
      </Sheets>
    </div>
  );
}
