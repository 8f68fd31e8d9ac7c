import { m } from 'framer-motion';
import { type CSSProperties, type ReactNode, useEffect, useRef, useState } from 'react';
import { useDoubleTapGuard } from '../../ui/doubleTap';
import type { Point } from '../../ui/geometry';
import { useEntrance } from '../../ui/Motion';

interface Props {
  readonly label: string;
  /** What it points at, in the board's frame. */
  readonly at: Point;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** The controls of one spot, in a bubble under it. It takes the focus until Escape closes it. */
export function Callout({ label, at, onClose, children }: Props): ReactNode {
  const ref = useRef<HTMLFieldSetElement>(null);
  // Only the pointer follows a spot that an edit moves, so that the buttons stay under the finger.
  const [middle] = useState(at.x);
  const entrance = useEntrance({ opacity: 0 }, { duration: 0.15 });
  useDoubleTapGuard(ref);
  useEffect(() => {
    const opener = document.activeElement;
    ref.current?.focus({ preventScroll: true });
    return () => {
      if (document.activeElement === document.body && opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  return (
    <m.div {...entrance} className="callout" style={{ top: at.y }}>
      <i style={{ left: at.x }} />
      <fieldset
        ref={ref}
        className="tiles"
        tabIndex={-1}
        aria-label={label}
        style={{ '--middle': `${middle}px` } as CSSProperties}
        onKeyDown={({ key }) => key === 'Escape' && onClose()}
      >
        {children}
      </fieldset>
    </m.div>
  );
}
