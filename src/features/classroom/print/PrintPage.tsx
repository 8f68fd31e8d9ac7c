import './print.css';
import type { ReactNode } from 'react';
import { BackLink } from '../../../shell/BackLink';
import { LocalOnly } from '../../../shell/LocalOnly';
import { Title } from '../../../shell/Title';
import { Button } from '../../../ui/Button';
import { useWords } from '../../../ui/preferences';
import { previousAddress } from '../../../ui/visit';
import { PLAY_WORDS } from '../../play/words';
import { PRINT_WORDS } from './words';

interface Props {
  readonly title: string;
  /** Where Back leads if the page was opened by its address. */
  readonly back: string;
  readonly controls: ReactNode;
  /** Something that belongs on the pages is still being worked out. */
  readonly isWaiting?: boolean;
  readonly children: ReactNode;
}

/** Pages to print, under a bar of controls that is not printed. */
export function PrintPage({ title, back, controls, isWaiting, children }: Props): ReactNode {
  const label = useWords(PLAY_WORDS).print;
  return (
    <main className="print">
      <div className="row print-bar">
        <BackLink href={previousAddress() ?? back} label={useWords(PRINT_WORDS).back} />
        <Title text={title} />
        {controls}
        <Button label={label} icon="print" tone="primary" disabled={isWaiting} onClick={() => print()} />
        <LocalOnly />
      </div>
      <div className="pages">{children}</div>
    </main>
  );
}
