import { type ReactNode, useLayoutEffect } from 'react';
import { type Spring, useAttributes, useSpring } from './motion';

const QUICK: Spring = { stiffness: 900, damping: 60 };

/** An SVG group that fades in when it first appears. */
export function FadeIn({
  className,
  children,
}: {
  readonly className?: string;
  readonly children: ReactNode;
}): ReactNode {
  const opacity = useSpring(QUICK);
  const ref = useAttributes([opacity], () => ({ '&': { opacity: opacity.get() } }));
  useLayoutEffect(() => opacity.set(1), [opacity]);
  return (
    <g ref={ref} className={className}>
      {children}
    </g>
  );
}
