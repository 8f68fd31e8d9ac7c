import type { ReactNode } from 'react';
import { SYMBOLS } from '../rules/setup';
import { Bead } from './Bead';

const [PITCH, WIDTH] = [26, 160];

export interface Pattern {
  /** Written as in an id. */
  readonly row: string;
  /** The frog that moves into the gap. */
  readonly from?: number;
  readonly caption: string;
}

/** A few short rows side by side, each over its caption. */
export function Patterns({ patterns }: { readonly patterns: readonly Pattern[] }): ReactNode {
  const label = patterns.map(({ caption }) => caption).join('; ');
  return (
    <svg className="diagram" viewBox={`0 -28 ${patterns.length * WIDTH} 62`} role="img" aria-label={label}>
      {[...patterns.entries()].map(([nth, { row, from, caption }]) => {
        const x = (pad: number): number => (pad - (row.length - 1) / 2) * PITCH;
        const gap = x(row.indexOf('o'));
        return (
          <g key={row} transform={`translate(${(nth + 0.5) * WIDTH})`}>
            {[...[...row].entries()].map(([pad, symbol]) => (
              <Bead key={pad} cell={SYMBOLS.indexOf(symbol)} x={x(pad)} y={0} />
            ))}
            {from !== undefined && (
              <path className="lit" d={`M${x(from)} -13C${x(from)} -29 ${gap} -29 ${gap} -8m-5-6 5 6 5-6`} />
            )}
            <text className="words" y="29">
              {caption}
            </text>
          </g>
        );
      })}
    </svg>
  );
}
