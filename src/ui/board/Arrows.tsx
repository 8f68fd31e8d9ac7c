import { memo, type ReactNode } from 'react';
import type { Move } from '../../core/puzzle';
import { toneOf } from '../CostMark';
import { grown, pointsOf, type Rect } from '../geometry';
import { Appearing } from './Appearing';
import { BADGE, type CoachMark } from './coachMarks';
import { courseOf } from './course';
import type { Layout, Place } from './view';

export interface Arrow {
  readonly move: Move;
  /** A mistake is dashed as well as red. */
  readonly tone: 'hint' | 'best' | 'costly' | 'dead' | 'mistake';
}

interface MarkProps {
  readonly body: Rect;
  readonly kind: 'piece' | 'destination';
  readonly isRound: boolean;
}

function Mark({ body, kind, isRound }: MarkProps): ReactNode {
  const { left, top, width, height } = grown(body, 3);
  const outline = { x: left, y: top, width, height, rx: isRound ? width / 2 : Math.min(14, height / 3) };
  return (
    <g className={`arrow-mark ${kind}`}>
      <rect className="arrow-halo" {...outline} />
      <rect className="arrow-line" {...outline} />
    </g>
  );
}

interface Props extends Move, Pick<Arrow, 'tone'> {
  readonly layout: Layout;
  /** Whether to draw a ring round the piece and another round its destination. */
  readonly marks: boolean;
  /** In milliseconds. */
  readonly delay: number;
}

export const MoveArrow = memo(function MoveArrow({ from, to, tone, layout, marks, delay }: Props): ReactNode {
  const { line, head } = courseOf(layout, { from, to });
  const { body, landing } = layout.placeOf(to);
  const isRound = landing !== undefined;
  return (
    <Appearing className={`arrow ${tone}`} delay={delay}>
      {marks && <Mark body={layout.placeOf(from).body} kind="piece" isRound={isRound} />}
      {marks && <Mark body={landing ?? body} kind="destination" isRound={isRound} />}
      <polyline className="arrow-halo" points={pointsOf(line)} />
      <polygon points={pointsOf(head)} />
      <polyline className="arrow-line" points={pointsOf(line)} />
      <circle cx={line[0].x} cy={line[0].y} r="5" />
    </Appearing>
  );
});

/** What the coach says that a move costs, as a badge on its arrow. */
export function CostBadge({ cost, badge }: CoachMark): ReactNode {
  const { width, height } = BADGE;
  const sign = { best: '✓', costly: cost === 'worse' ? '+?' : `+${cost}`, dead: '✕' }[toneOf(cost)];
  return (
    <Appearing className={`arrow cost ${toneOf(cost)}`} at={badge} from="scale(0.5)">
      <rect x={-width / 2} y={-height / 2} width={width} height={height} rx={height / 2} />
      <text y="5">{sign}</text>
    </Appearing>
  );
}

/** A fat arrow that bobs over the spot that a beginner should choose. */
export function Beckon({ place: { body } }: { readonly place: Place }): ReactNode {
  return (
    <g className="arrow beckon" transform={`translate(${body.left + body.width / 2} ${Math.max(44, body.top - 8)})`}>
      <path d="M0 0-15-19h9v-17H6v17h9z" />
    </g>
  );
}
