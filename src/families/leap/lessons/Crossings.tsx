import type { ReactNode } from 'react';
import type { Move, Position } from '../../../core/puzzle';
import { homesOf } from '../methods/homes';
import { BLACK, EMPTY, isNumbered } from '../rules/setup';

const [PITCH, DROP, RADIUS] = [34, 44, 10];

interface Props {
  readonly position: Position;
  readonly goal: Position;
  readonly label: string;
  /** Pads to pick out. */
  readonly lit?: readonly number[];
  /** A move of the sweep, for an arrow that shows which way the gap is going. */
  readonly sweeping?: Move;
}

/** A line for each frog, from its pad now (above) to its pad in the goal. Two frogs whose lines cross must pass. */
export function Crossings({ position, goal, label, lit = [], sweeping }: Props): ReactNode {
  const x = (pad: number): number => (pad + 0.5) * PITCH;
  const frog = (cell: number, pad: number, y: number): ReactNode => (
    <g transform={`translate(${x(pad)} ${y})`}>
      <circle r={RADIUS} className={cell === BLACK ? 'black' : 'white'} />
      {isNumbered(cell) && <text y="5">{cell}</text>}
    </g>
  );
  const heading = sweeping && Math.sign(Number(sweeping.from) - Number(sweeping.to));
  const margin = RADIUS + 3;
  return (
    <svg
      className="crossings"
      viewBox={`0 ${-margin} ${position.length * PITCH} ${DROP + 2 * margin}`}
      role="img"
      aria-label={label}
    >
      {[...homesOf(position, goal).entries()].map(
        ([pad, home]) =>
          home >= 0 && (
            <g key={pad} className={lit.includes(pad) ? 'lit' : undefined}>
              <path d={`M${x(pad)} 0L${x(home)} ${DROP}`} />
              {frog(position[pad], pad, 0)}
              {frog(position[pad], home, DROP)}
            </g>
          ),
      )}
      {heading && (
        <g className="lit" transform={`translate(${x(position.indexOf(EMPTY))}) scale(${heading} 1)`}>
          <path d="M-10 0H10m-7-7 7 7-7 7" />
        </g>
      )}
    </svg>
  );
}
