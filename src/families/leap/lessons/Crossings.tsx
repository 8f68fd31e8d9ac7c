import type { ReactNode } from 'react';
import type { Move, Position } from '../../../core/puzzle';
import { homesOf } from '../methods/homes';
import { EMPTY } from '../rules/setup';
import { BEAD_RADIUS, Bead } from './Bead';

const [PITCH, DROP] = [34, 44];

interface Props {
  readonly position: Position;
  readonly goal: Position;
  readonly label: string;
  /** Only these frogs' lines are drawn, where any are given. All the lines of a reversed row would meet at one point. */
  readonly lit?: readonly number[];
  /** A move of the sweep, for an arrow that shows which way the gap is going. */
  readonly sweeping?: Move;
}

/** A line for each frog, from its pad now (above) to its pad in the goal. Two frogs whose lines cross must pass. */
export function Crossings({ position, goal, label, lit = [], sweeping }: Props): ReactNode {
  const x = (pad: number): number => (pad + 0.5) * PITCH;
  const isDrawn = (pad: number): boolean => lit.length === 0 || lit.includes(pad);
  const heading = sweeping && Math.sign(Number(sweeping.from) - Number(sweeping.to));
  const margin = BEAD_RADIUS + 3;
  return (
    <svg
      className="diagram"
      viewBox={`0 ${-margin} ${position.length * PITCH} ${DROP + 2 * margin}`}
      role="img"
      aria-label={label}
    >
      {[...homesOf(position, goal).entries()].map(
        ([pad, home]) =>
          home >= 0 && (
            <g key={pad} className={lit.includes(pad) ? 'lit' : undefined}>
              {isDrawn(pad) && <path d={`M${x(pad)} 0L${x(home)} ${DROP}`} />}
              <Bead cell={position[pad]} x={x(pad)} y={0} />
              <Bead cell={position[pad]} x={x(home)} y={DROP} />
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
