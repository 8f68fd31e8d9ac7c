import type { ReactNode } from 'react';
import type { Cost } from '../../core/answer';
import { formatMove } from '../../core/moves';
import { toneOf } from '../CostMark';
import { MoveArrow } from './Arrows';
import { BADGE, type CoachMark } from './coachMarks';
import type { Layout } from './view';

function signOf(cost: Cost): string {
  return { best: '✓', costly: cost === 'worse' ? '+?' : `+${cost}`, dead: '✕' }[toneOf(cost)];
}

/** An arrow for each move, in the colour of its cost, and over all the arrows a badge for each. */
export function Coaching({
  marks,
  layout,
}: {
  readonly marks: readonly CoachMark[];
  readonly layout: Layout;
}): ReactNode {
  const { width, height } = BADGE;
  return (
    <>
      {marks.toReversed().map(({ move, cost }) => (
        <MoveArrow key={formatMove(move)} {...move} tone={toneOf(cost)} layout={layout} />
      ))}
      {marks.map(({ move, cost, badge: { x, y } }) => (
        <g key={formatMove(move)} className={`arrow cost ${toneOf(cost)}`} transform={`translate(${x} ${y})`}>
          <rect x={-width / 2} y={-height / 2} width={width} height={height} rx={height / 2} />
          <text y="5">{signOf(cost)}</text>
        </g>
      ))}
    </>
  );
}
