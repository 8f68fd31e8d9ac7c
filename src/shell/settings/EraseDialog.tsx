import { type ReactNode, useState } from 'react';
import { eraseSave } from '../../save/erase';
import { erasures, startAfresh } from '../../save/progress';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { useWords } from '../../ui/preferences';
import { Switch } from '../../ui/Switch';
import { SHELL_WORDS } from '../words';
import { downloadProgress } from './downloadProgress';
import { SETTINGS_WORDS } from './words';

async function eraseProgress(withPupils: boolean): Promise<void> {
  // The game's copy for playing offline has another name, and stays. Plain HTTP has no caches.
  const names = (await globalThis.caches?.keys().catch(() => [])) ?? [];
  await Promise.allSettled(
    names.filter((name) => name.startsWith('pour-and-leap-')).map((name) => caches.delete(name)),
  );
  try {
    eraseSave(localStorage, withPupils);
  } catch {
    // Where storage is blocked, there is nothing to erase but what the reload drops.
  }
  erasures.postMessage(null);
  startAfresh();
}

/** Erase stands at the right and the button that leads here at the left, so that no double tap can press both. */
export function EraseDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const words = useWords(SETTINGS_WORDS);
  const [withPupils, setWithPupils] = useState(false);
  return (
    <Dialog title={words.eraseTitle} onClose={onClose}>
      <p>{words.whatGoes}</p>
      <Button label={words.saveCopy} tone="accent" onClick={downloadProgress} />
      <Switch label={words.pupilsToo} on={withPupils} onChange={setWithPupils} />
      <div className="row spread">
        <Button label={useWords(SHELL_WORDS).cancel} onClick={onClose} />
        <Button label={words.eraseNow} tone="primary" onClick={() => eraseProgress(withPupils)} />
      </div>
    </Dialog>
  );
}
