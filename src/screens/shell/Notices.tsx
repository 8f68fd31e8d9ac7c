import type { ReactNode } from 'react';
import { applyUpdate, useUpdate } from '../../store/offline';
import { useTroubles } from '../../store/progress';
import { TROUBLES } from '../../store/save/vault';
import { Button } from '../../ui/Button';
import { useWords } from '../../ui/preferences';
import { SHELL_WORDS } from './words';

/** Trouble with saving, and the offer of an update. */
export function Notices(): ReactNode {
  const words = useWords(SHELL_WORDS);
  const troubles = useTroubles();
  const hasUpdate = useUpdate((update) => update.waiting !== null);
  return (
    <div className="notices">
      {TROUBLES.filter((trouble) => troubles[trouble] === 'shown').map((trouble) => (
        <div key={trouble} className="notice" role="alert">
          <p>{words.troubles[trouble]}</p>
          <Button
            label={words.dismiss}
            icon="close"
            iconOnly
            tone="quiet"
            onClick={() => useTroubles.setState({ [trouble]: 'dismissed' })}
          />
        </div>
      ))}
      {hasUpdate && (
        <div className="notice" role="alert">
          <p>{words.updateReady}</p>
          <Button label={words.update} tone="accent" onClick={applyUpdate} />
          <Button
            label={words.dismiss}
            icon="close"
            iconOnly
            tone="quiet"
            onClick={() => useUpdate.setState({ waiting: null })}
          />
        </div>
      )}
    </div>
  );
}
