import { type CSSProperties, type ReactNode, use, useId } from 'react';
import { SettingContext } from '../../../ui/print/setting';

/** Gives everything inside it a liquid: that of the level's setting, or else water or oil. */
export function Paint({ isWater, children }: { readonly isWater: boolean; readonly children: ReactNode }): ReactNode {
  const id = useId();
  const liquid = use(SettingContext)?.liquid ?? (isWater ? 'water' : 'oil');
  return (
    <g className={liquid} style={{ '--liquid': `url(#${id})` } as CSSProperties}>
      <linearGradient id={id} x2="0" y2="1">
        <stop offset="0" stopColor="var(--shallow)" />
        <stop offset="1" stopColor="var(--deep)" />
      </linearGradient>
      {children}
    </g>
  );
}
