import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { Button } from './Button';
import { useWords } from './preferences';
import { UI_WORDS } from './words';

interface Props {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** Open for as long as it is rendered. Closing it gives the focus back to whatever opened it. */
export function Dialog({ title, onClose, children }: Props): ReactNode {
  const words = useWords(UI_WORDS);
  const titleId = useId();
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector('textarea')?.focus();
    return () => dialog?.close();
  }, []);

  return (
    <dialog ref={ref} className="dialog" aria-labelledby={titleId} closedby="any" onClose={onClose}>
      <div className="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <Button label={words.close} icon="close" iconOnly tone="quiet" onClick={onClose} />
      </div>
      <div className="stack">{children}</div>
    </dialog>
  );
}
