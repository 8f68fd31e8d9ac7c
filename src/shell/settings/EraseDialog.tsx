import { type ReactNode, useState } from 'react';
import { eraseSave } from '../../save/erase';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { useWords } from '../../ui/preferences';
import { Switch } from '../../ui/Switch';
import { downloadProgress } from '../downloadProgress';
import { announceErasure } from '../erasure';
import { SHELL_WORDS } from '../words';
import { SETTINGS_WORDS } from './words';

/** The game's copy for playing offline has another name, and stays. */
async function eraseSolversCache(): Promise<void> {
  const names = (await caches.keys()).filter((name) => name.startsWith('pour-and-leap-'));
  await Promise.all(names.map((name) => caches.delete(name)));
}

async function eraseProgress(withPupils: boolean): Promise<void> {
  // Plain HTTP has no caches, and a browser that blocks storage refuses them.
  await eraseSolversCache().catch(() => {});
  try {
    eraseSave(localStorage, withPupils);
  } catch {
    // Where storage is blocked, there is nothing to erase but what the reload drops.
  }
  announceErasure(withPupils);
}

/** Erase stands at the right and the button that leads here at the left, so that no double tap can press both. */
export function EraseDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const words = useWords(SETTINGS_WORDS);
  const shellWords = useWords(SHELL_WORDS);
  const [withPupils, setWithPupils] = useState(false);
  return (
    <Dialog title={words.eraseTitle} onClose={onClose}>
      <p>{words.whatGoes}</p>
      <Button label={shellWords.saveCopy} tone="accent" onClick={downloadProgress} />
      <Switch label={words.pupilsToo} on={withPupils} onChange={setWithPupils} />
      <div className="row spread">
        <Button label={shellWords.cancel} onClick={onClose} />
        <Button label={words.eraseNow} tone="primary" onClick={() => eraseProgress(withPupils)} />
      </div>
    </Dialog>
  );
}
