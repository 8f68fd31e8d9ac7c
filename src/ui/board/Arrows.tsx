import { memo, type ReactNode, useLayoutEffect } from 'react';
import type { Move } from '../../core/puzzle';
import { grown, pointsOf, type Rect } from '../geometry';
import { courseOf } from './course';
import { FadeIn } from './FadeIn';
import { pluck, type Spring, useAttributes, useSpring } from './motion';
import type { Layout, Place } from './view';

export interface Arrow {
  readonly move: Move;
  /** A mistake is dashed as well as red. */
  readonly tone: 'hint' | 'best' | 'mistake';
}

function Mark({ body, kind }: { readonly body: Rect; readonly kind: 'piece' | 'destination' }): ReactNode {
  const { left, top, width, height } = grown(body, 3);
  const outline = { x: left, y: top, width, height, rx: Math.min(14, height / 3) };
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
}

export const MoveArrow = memo(function MoveArrow({ from, to, tone, layout, marks }: Props): ReactNode {
  const { line, head } = courseOf(layout, { from, to });
  return (
    <FadeIn className={`arrow ${tone}`}>
      {marks && <Mark body={layout.placeOf(from).body} kind="piece" />}
      {marks && <Mark body={layout.placeOf(to).body} kind="destination" />}
      <polyline className="arrow-halo" points={pointsOf(line)} />
      <polygon points={pointsOf(head)} />
      <polyline className="arrow-line" points={pointsOf(line)} />
      <circle cx={line[0].x} cy={line[0].y} r="5" />
    </FadeIn>
  );
});

const BOB: Spring = { stiffness: 30, damping: 0.5 };

/** A fat arrow that bobs over the spot that a beginner should choose. */
export function Beckon({ place: { body } }: { readonly place: Place }): ReactNode {
  const bob = useSpring(BOB);
  const ref = useAttributes([bob], () => ({
    '&': { transform: `translate(${body.left + body.width / 2} ${Math.max(44, body.top - 8) + 6 * bob.get()})` },
  }));
  useLayoutEffect(() => pluck(bob, -1), [bob]);
  return (
    <g ref={ref} className="arrow beckon">
      <path d="M0 0-15-19h9v-17H6v17h9z" />
    </g>
  );
}
