import { type CSSProperties, type ReactNode, useId } from 'react';

/** Gives everything inside it a liquid: water or oil. */
export function Paint({ isWater, children }: { readonly isWater: boolean; readonly children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <g className={isWater ? 'water' : 'oil'} style={{ '--liquid': `url(#${id})` } as CSSProperties}>
      <linearGradient id={id} x2="0" y2="1">
        <stop offset="0" stopColor="var(--shallow)" />
        <stop offset="1" stopColor="var(--deep)" />
      </linearGradient>
      {children}
    </g>
  );
}
