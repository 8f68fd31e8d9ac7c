import { type CSSProperties, type ReactNode, useId } from 'react';
import type { PourSetup } from '../rules/setup';

/** Gives everything inside it a liquid: water where there is a tap, else oil. */
export function Paint({ setup, children }: { readonly setup: PourSetup; readonly children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <g className={setup.tap ? 'water' : 'oil'} style={{ '--liquid': `url(#${id})` } as CSSProperties}>
      <linearGradient id={id} x2="0" y2="1">
        <stop offset="0" stopColor="var(--shallow)" />
        <stop offset="1" stopColor="var(--deep)" />
      </linearGradient>
      {children}
    </g>
  );
}
