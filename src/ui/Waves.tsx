import type { ReactNode } from 'react';

/** The overlapping waves of a dyed cloth, as a pattern to fill with. */
export function Waves({ id, size }: { readonly id: string; readonly size: number }): ReactNode {
  const crest = (x: number, y: number): string =>
    `M${x - 18} ${y - 1}a20 20 0 0 1 36 0M${x - 12} ${y + 1}a13.5 13.5 0 0 1 24 0M${x - 6} ${y + 3}a7 7 0 0 1 12 0`;
  return (
    <pattern id={id} width={size} height={size * 0.6} viewBox="0 0 40 24" patternUnits="userSpaceOnUse">
      <path
        d={[crest(20, 13), crest(0, 25), crest(40, 25), crest(0, 1), crest(40, 1)].join('')}
        fill="none"
        stroke="#fff"
        strokeWidth="1.1"
      />
    </pattern>
  );
}
