import type { ReactNode } from 'react';
import { range } from '../../../core/numbers';
import type { Position } from '../../../core/puzzle';
import { blacksPassed } from '../methods/counting';
import type { Row } from '../methods/row';

const [WIDTH, HEIGHT, MARGIN] = [340, 170, 18];
const INK = '#26221f';

interface Props {
  readonly row: Row;
  readonly position: Position;
  readonly label: string;
}

/** A line for each frog, from its pad at the start (above) to its pad at the goal. Crossings light up as they are made. */
export function Crossings({ row: { whites, blacks }, position, label }: Props): ReactNode {
  const pitch = (WIDTH - 2 * MARGIN) / (whites + blacks);
  const radius = Math.min(9, pitch * 0.4);
  const x = (pad: number): number => MARGIN + pad * pitch;
  const y = (share: number): number => MARGIN + share * (HEIGHT - 2 * MARGIN);
  const frogs = [
    ...range(whites).map((white) => ({ from: white, to: white + blacks + 1, fill: '#fff', line: '#b39a63' })),
    ...range(blacks).map((black) => ({ from: whites + 1 + black, to: black, fill: INK, line: INK })),
  ];
  const passed = blacksPassed(position);

  function crossing(white: number, black: number): ReactNode {
    // The two close the distance between their pads at their joint speed.
    const share = (whites + 1 + black - white) / (whites + blacks + 2);
    const isMade = black < passed[white];
    return (
      <circle
        key={`${white} ${black}`}
        cx={x(white + share * (blacks + 1))}
        cy={y(share)}
        r={radius * (isMade ? 0.7 : 0.45)}
        fill={isMade ? '#c2402a' : '#fffaf0'}
        stroke="#c2402a"
      />
    );
  }

  return (
    <svg
      className="paper-picture"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={label}
      strokeWidth={Math.min(1.5, pitch / 8)}
    >
      {frogs.map(({ from, to, fill, line }) => (
        <g key={from}>
          <path d={`M${x(from)} ${y(0)}L${x(to)} ${y(1)}`} stroke={line} />
          <circle cx={x(from)} cy={y(0)} r={radius} fill={fill} stroke={INK} />
          <circle cx={x(to)} cy={y(1)} r={radius} fill={fill} stroke={INK} />
        </g>
      ))}
      {range(whites).flatMap((white) => range(blacks).map((black) => crossing(white, black)))}
    </svg>
  );
}
