import '../share/dialogs.css';
import { Fragment, type ReactNode } from 'react';
import { Dialog } from '../../ui/Dialog';
import { useWords } from '../../ui/preferences';
import { DIALOG_WORDS } from '../share/words';

export default function KeysDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const words = useWords(DIALOG_WORDS);
  return (
    <Dialog title={words.shortcuts} onClose={onClose}>
      <dl className="keys">
        {Object.entries(words.keys).map(([keys, effect]) => (
          <Fragment key={keys}>
            <dt>
              <kbd>{keys}</kbd>
            </dt>
            <dd>{effect}</dd>
          </Fragment>
        ))}
      </dl>
    </Dialog>
  );
}
