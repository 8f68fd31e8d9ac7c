import type { ReactNode } from 'react';
import { sum } from '../../../core/numbers';
import type { Position } from '../../../core/puzzle';
import type { Picture } from '../../../ui/board/view';
import { formatAmount } from '../amount';
import type { PourPuzzle } from '../rules';
import { Paint } from './Paint';
import { shapesOf } from './shape';
import { fillsOf } from './useFrame';
import { Vessel } from './Vessel';

const GAP = 10;

/** The vessels, each over its amount and capacity. */
export function Thumb({ puzzle, position }: Picture<PourPuzzle>): ReactNode {
  const { setup } = puzzle;
  const shapes = shapesOf(setup, 64, 20);
  const captions = setup.vessels.map(({ capacity }, vessel) => [
    formatAmount(position[vessel]),
    `/${formatAmount(capacity)}`,
  ]);
  const slots = shapes.map((shape, vessel) => Math.max(shape.width, captions[vessel].join('').length * 8) + GAP);
  const height = Math.max(...shapes.map((shape) => shape.height)) + 4;
  const fills = fillsOf(puzzle, position);
  return (
    <svg className="thumb" viewBox={`0 ${-height} ${sum(slots)} ${height + 22}`} aria-hidden="true">
      <Paint setup={setup}>
        {[...shapes.keys()].map((vessel) => (
          <g key={vessel} transform={`translate(${sum(slots.slice(0, vessel)) + slots[vessel] / 2})`}>
            <Vessel shape={shapes[vessel]} fill={fills[vessel]} />
            <text className="numeral" y="18" textAnchor="middle" fontSize="16" fill="currentColor">
              {captions[vessel][0]}
              <tspan fontSize="12">{captions[vessel][1]}</tspan>
            </text>
          </g>
        ))}
      </Paint>
    </svg>
  );
}

export function Row({ position, before }: Picture<PourPuzzle> & { readonly before?: Position }): ReactNode {
  return (
    <span className="amounts numeral">
      {[...position.keys()].map((vessel) => (
        <span key={vessel} className={before && before[vessel] !== position[vessel] ? 'changed' : undefined}>
          {formatAmount(position[vessel])}
        </span>
      ))}
    </span>
  );
}

export function Heading({ puzzle }: { readonly puzzle: PourPuzzle }): ReactNode {
  return <Row puzzle={puzzle} position={puzzle.setup.vessels.map((vessel) => vessel.capacity)} />;
}
