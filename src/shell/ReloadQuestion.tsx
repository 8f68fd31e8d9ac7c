import type { ReactNode } from 'react';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { useWords } from '../ui/preferences';
import { downloadProgress } from './downloadProgress';
import { useWaitingReload } from './reload';
import { Sheets } from './Sheets';
import { SHELL_WORDS } from './words';

/** It comes with the first download, since a reload is wanted just when other parts cannot be loaded. */
export function ReloadQuestion(): ReactNode {
  const words = useWords(SHELL_WORDS);
  const { proceed } = useWaitingReload();
  const close = (): void => useWaitingReload.setState({ proceed: null });
  return (
    <Sheets open={proceed && 'reload'} onClose={close}>
      <Dialog title={words.unsaved} onClose={close}>
        <p>{words.reloadLoses}</p>
        <div className="row spread">
          <Button label={words.saveCopy} tone="primary" onClick={downloadProgress} />
          <Button label={words.reloadAnyway} onClick={() => proceed?.()} />
        </div>
      </Dialog>
    </Sheets>
  );
}
