import './keys.css';
import { Fragment, type ReactNode } from 'react';
import { Dialog } from '../../ui/Dialog';
import { useWords } from '../../ui/preferences';
import { KEYS_WORDS } from './keysWords';

export default function KeysDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const words = useWords(KEYS_WORDS);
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
