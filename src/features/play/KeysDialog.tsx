import { Fragment, type ReactNode } from 'react';
import { useSession } from '../../session/context';
import type { Help } from '../../session/policy';
import { Dialog } from '../../ui/Dialog';
import { useWords } from '../../ui/preferences';
import { KEYS_WORDS } from './keysWords';

/** These keys do nothing, and so are not listed, where their help is not allowed. */
const HELP_KEYS: Partial<Record<string, Help>> = { H: 'hint', S: 'replay', 'Z, Y, Esc': 'replay' };

export default function KeysDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const words = useWords(KEYS_WORDS);
  const session = useSession();
  const working = Object.entries(words.keys).filter(([keys]) => !HELP_KEYS[keys] || session.offers(HELP_KEYS[keys]));
  return (
    <Dialog title={words.shortcuts} onClose={onClose}>
      <dl className="keys">
        {working.map(([keys, effect]) => (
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
