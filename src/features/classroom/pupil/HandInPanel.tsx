import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Button } from '../../../ui/Button';
import { CopyButton } from '../../../ui/CopyButton';
import { useWords } from '../../../ui/preferences';
import { SendButton } from '../../../ui/SendButton';
import { nameKey, readHandIn, writeHandIn } from '../model/handIn';
import type { OpenSet } from './openSet';
import { SET_WORDS } from './words';
import { worksToHandIn } from './work';

interface Props extends Omit<OpenSet, 'code'> {
  readonly onNameless: () => void;
}

export function HandInPanel({ set, tablet, onNameless }: Props): ReactNode {
  const words = useWords(SET_WORDS);
  const [{ code, fault }, setOutcome] = useState<{ code?: string; fault?: 'nameless' | 'tooMuchWork' }>({});
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (code) panel.current?.scrollIntoView({ block: 'nearest' });
  }, [code]);

  function handIn(): void {
    const name = tablet.pupils.name.trim();
    if (nameKey(name) === '') {
      setOutcome({ fault: 'nameless' });
      onNameless();
      return;
    }
    const written = writeHandIn({ name, at: Date.now(), set, works: worksToHandIn(tablet.work, set) });
    // A pupil must not leave with a code that the teacher's page would refuse.
    setOutcome(readHandIn(written).ok ? { code: written } : { fault: 'tooMuchWork' });
  }

  return (
    <div ref={panel} className="stack hand-in">
      <Button label={words.handIn} tone={code ? undefined : 'primary'} onClick={handIn} />
      {fault && (
        <p role="alert" className="fault">
          {words[fault]}
        </p>
      )}
      {code && (
        <div className="card stack">
          <p role="status">{words.sendCode}</p>
          <textarea
            className="field codes"
            readOnly
            rows={3}
            aria-label={words.code}
            value={code}
            data-hand-in={code}
            onFocus={(event) => event.target.select()}
          />
          <div className="row">
            <CopyButton label={words.copyCode} text={code} />
            <SendButton label={words.send} what={{ text: code }} />
          </div>
        </div>
      )}
      <p className="soft small">{words.privacy}</p>
    </div>
  );
}
