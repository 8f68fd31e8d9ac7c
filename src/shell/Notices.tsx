import type { ReactNode } from 'react';
import { useTroubles } from '../save/progress';
import { Button } from '../ui/Button';
import { useWords } from '../ui/preferences';
import { applyUpdate, useUpdate } from './offline';
import { SHELL_WORDS } from './words';

const TROUBLES = ['cannotSave', 'newerSave', 'damaged', 'cannotLoad'] as const;

/** Trouble with saving or loading, and the offer of an update. They stand above the page, and cover nothing. */
export function Notices(): ReactNode {
  const words = useWords(SHELL_WORDS);
  const troubles = useTroubles();
  const hasUpdate = useUpdate((update) => update.waiting !== null);
  return (
    <>
      {TROUBLES.filter((trouble) => troubles[trouble] === 'shown').map((trouble) => (
        <Notice
          key={trouble}
          text={words.troubles[trouble]}
          onDismiss={() => useTroubles.setState({ [trouble]: 'dismissed' })}
        >
          {trouble === 'cannotLoad' && <Button label={words.reload} tone="accent" onClick={() => location.reload()} />}
        </Notice>
      ))}
      {hasUpdate && (
        <Notice key="update" text={words.updateReady} onDismiss={() => useUpdate.setState({ waiting: null })}>
          <Button label={words.update} tone="accent" onClick={applyUpdate} />
        </Notice>
      )}
    </>
  );
}

interface Props {
  readonly text: string;
  readonly onDismiss: () => void;
  readonly children: ReactNode;
}

function Notice({ text, onDismiss, children }: Props): ReactNode {
  return (
    <div className="notice" role="alert">
      <p>{text}</p>
      {children}
      <Button label={useWords(SHELL_WORDS).dismiss} icon="close" iconOnly tone="quiet" onClick={onDismiss} />
    </div>
  );
}
