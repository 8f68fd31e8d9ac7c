import { type ReactNode, useEffect, useRef } from 'react';
import { restoreScroll } from '../ui/visit';

/** A screen's heading. It names the tab, and takes the focus on arrival so that a screen reader starts there. */
export function Title({ text }: { readonly text: string }): ReactNode {
  const ref = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = `${text} · Pour & Leap`;
  }, [text]);
  useEffect(() => {
    restoreScroll();
    ref.current?.focus({ preventScroll: true });
  }, []);
  return (
    <h1 ref={ref} tabIndex={-1} dir="auto">
      {text}
    </h1>
  );
}
