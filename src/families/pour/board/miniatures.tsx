import type { ReactNode } from 'react';
import { clamp, sum } from '../../../core/numbers';
import type { Position } from '../../../core/puzzle';
import type { Picture, ThumbProps } from '../../../ui/board/view';
import { formatAmount } from '../rules/amount';
import type { PourPuzzle } from '../rules/puzzle';
import { Tap } from './Fixtures';
import { Liquid } from './Liquid';
import { longestAmounts } from './lengths';
import { Paint } from './Paint';
import { fillsOf, shapesOf } from './shape';
import { Vessel } from './Vessel';

const GAP = 10;

/** The vessels, each over its amount and capacity. Those that changed since `before` are lit from behind. */
export function Thumb({ puzzle, position, before }: ThumbProps<PourPuzzle>): ReactNode {
  const { setup } = puzzle;
  const shapes = shapesOf(setup, 64, 20);
  const captions = setup.vessels.map(({ capacity }, vessel) => [
    formatAmount(position[vessel]),
    `/${formatAmount(capacity)}`,
  ]);
  const slots = shapes.map((shape, vessel) => Math.max(shape.width, captions[vessel].join('').length * 8) + GAP);
  const height = Math.max(...shapes.map((shape) => shape.height)) + 4;
  const tapWidth = setup.tap ? 46 : 0;
  const fills = fillsOf(setup, position);
  return (
    <svg
      className="thumb"
      viewBox={`${-tapWidth} ${-height} ${tapWidth + sum(slots)} ${height + 25}`}
      aria-hidden="true"
    >
      <Paint isWater={setup.tap}>
        {setup.tap && (
          <g transform="translate(-14)">
            <Tap width={60} height={height - 6} open={false} />
          </g>
        )}
        {[...shapes.keys()].map((vessel) => (
          <g key={vessel} transform={`translate(${sum(slots.slice(0, vessel)) + slots[vessel] / 2})`}>
            {before && before[vessel] !== position[vessel] && (
              <rect
                className="thumb-change"
                x={1 - slots[vessel] / 2}
                y={-height}
                width={slots[vessel] - 2}
                height={height + 25}
                rx="6"
              />
            )}
            <Vessel shape={shapes[vessel]} thirst={fills[vessel] === 1 ? 'sated' : 'thirsty'}>
              <Liquid shape={shapes[vessel]} fill={fills[vessel]} />
            </Vessel>
            <text
              className="thumb-amount"
              fontWeight="600"
              y="18"
              textAnchor="middle"
              fontSize="16"
              fill="currentColor"
            >
              <tspan>{captions[vessel][0]}</tspan>
              <tspan fontSize="12" fontWeight="400">
                {captions[vessel][1]}
              </tspan>
            </text>
          </g>
        ))}
      </Paint>
    </svg>
  );
}

/** How many characters fit across a table at full size; a longer row is set smaller. */
const ROW_LENGTH = 21;

export function Row({ puzzle, position, before }: Picture<PourPuzzle> & { readonly before?: Position }): ReactNode {
  const columns = longestAmounts(puzzle.setup).map((length) => length + 1);
  return (
    <span className="amounts" translate="no" style={{ fontSize: `${clamp(ROW_LENGTH / sum(columns), 0.55, 1)}em` }}>
      {[...columns.entries()].map(([vessel, flex]) => (
        <span
          key={vessel}
          style={{ flex }}
          className={before && before[vessel] !== position[vessel] ? 'changed' : undefined}
        >
          {formatAmount(position[vessel])}
        </span>
      ))}
    </span>
  );
}

export function Heading({ puzzle }: { readonly puzzle: PourPuzzle }): ReactNode {
  return <Row puzzle={puzzle} position={puzzle.setup.vessels.map((vessel) => vessel.capacity)} />;
}
