import { m, useIsPresent } from 'framer-motion';
import { type PointerEvent, type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { Button } from './Button';
import { ignoreSecondTap } from './doubleTap';
import { useEntrance } from './Motion';
import { useWords } from './preferences';
import { UI_WORDS } from './words';

interface Props {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

function isOnBackdrop({
  target,
  currentTarget,
  clientX,
  clientY,
}: Pick<PointerEvent, 'target' | 'currentTarget' | 'clientX' | 'clientY'>): boolean {
  const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
  return target === currentTarget && (clientX < left || clientX > right || clientY < top || clientY > bottom);
}

/**
 * Open for as long as it is rendered; on a phone, a sheet from the bottom. Closing it gives the focus back at once,
 * and inside an `AnimatePresence` its picture then slides away.
 */
export function Dialog({ title, onClose, children }: Props): ReactNode {
  const words = useWords(UI_WORDS);
  const titleId = useId();
  const ref = useRef<HTMLDialogElement>(null);
  // A selection that is dragged out of a field ends in a click on the backdrop too.
  const wasPressedOutside = useRef(false);
  const isOpen = useIsPresent();
  const entrance = useEntrance({ opacity: 0, y: 40 });
  useLayoutEffect(() => {
    if (!isOpen) return;
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>(':is(textarea, input.field):not([readonly])')?.focus();
    ignoreSecondTap(dialog);
    return () => {
      dialog?.close();
      ignoreSecondTap(document.body);
    };
  }, [isOpen]);

  return (
    <m.dialog
      {...entrance}
      inert={!isOpen}
      aria-hidden={!isOpen || undefined}
      ref={ref}
      className="dialog"
      aria-labelledby={titleId}
      onCancel={(event) => event.target === event.currentTarget && onClose()}
      onPointerDown={(event) => {
        wasPressedOutside.current = isOnBackdrop(event);
      }}
      onClick={(event) => wasPressedOutside.current && isOnBackdrop(event) && onClose()}
    >
      <div className="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <Button label={words.close} icon="close" iconOnly tone="quiet" onClick={onClose} />
      </div>
      <div className="stack">{children}</div>
    </m.dialog>
  );
}
