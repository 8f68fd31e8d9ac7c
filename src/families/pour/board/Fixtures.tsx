import type { MotionValue } from 'framer-motion';
import type { ReactNode, RefObject } from 'react';
import { clamp } from '../../../core/numbers';
import { type Attributes, useAttributes } from '../../../ui/board/motion';
import type { Size } from '../../../ui/geometry';
import { type Stream, spoutOf } from './pose';

/** A bamboo post and pipe, with a brass cock at its end. */
export function Tap({ width, height, open }: Size & { readonly open: boolean }): ReactNode {
  const thick = clamp(Math.max(width * 0.13, height * 0.05), 7, 20);
  const post = -width / 2;
  const spout = spoutOf(height);
  const pipe = spout.y - thick * 1.1;
  const nodes = [0.2, 0.45, 0.7].map((share) => `M${post} ${-height * share}h${thick}`).join('');
  return (
    <g className="inked">
      <ellipse cy="-1" rx={width * 0.26} ry={thick * 0.3} className="stone" />
      <rect
        className="bamboo"
        x={post + thick / 2}
        y={pipe - thick * 0.35}
        width={-post - thick / 2}
        height={thick * 0.7}
      />
      <rect className="bamboo" x={post} y={pipe - thick * 0.9} width={thick} height={thick * 0.9 - pipe} rx="2" />
      <path d={nodes} />
      <g className="brass" transform={`translate(0 ${pipe}) scale(${thick / 14})`}>
        <path d="M-2-7v-8h4v8" />
        <rect x={open ? -4 : -10} y="-19" width={open ? 8 : 20} height="5" rx="2.5" />
        <path d="M-13-7H0q7 0 7 8v14H-6V7h-7z" />
      </g>
      <path className="liquid" stroke="none" d="M0 0q-6 9 0 11 6-2 0-11" transform={`translate(0 ${spout.y + 5})`} />
    </g>
  );
}

/** A stone basin with a grating. */
export function Drain({ width, height }: Size): ReactNode {
  const half = width / 2;
  const bars = [-0.42, -0.14, 0.14, 0.42]
    .map((share) => `M${half * share} ${-height * 0.98}v${height * 0.36}`)
    .join('');
  return (
    <g className="inked">
      <path
        className="stone"
        d={`M${-half} ${-height * 0.8}Q${-half} 0 ${-half * 0.6} 0H${half * 0.6}Q${half} 0 ${half} ${-height * 0.8}z`}
      />
      <ellipse className="stone" cy={-height * 0.8} rx={half} ry={height * 0.38} />
      <ellipse cy={-height * 0.8} rx={half * 0.74} ry={height * 0.22} fill="#26221f" />
      <path d={bars} stroke="#9aa0a0" />
    </g>
  );
}

function useStroke(stream: MotionValue<Stream | null>, share: number): RefObject<SVGPathElement | null> {
  return useAttributes<SVGPathElement>([stream], (): Attributes => {
    const falling = stream.get();
    if (!falling) return { d: '' };
    const { from, to, head, tail, width } = falling;
    return {
      d: `M${from.x} ${from.y}Q${to.x} ${from.y + Math.min(8, (to.y - from.y) / 4)} ${to.x} ${to.y - width / 4}`,
      'stroke-dasharray': `${head - tail} 2`,
      'stroke-dashoffset': -tail,
      'stroke-width': width * share,
    };
  });
}

export function FallingStream({ stream }: { readonly stream: MotionValue<Stream | null> }): ReactNode {
  const splash = useAttributes<SVGEllipseElement>([stream], (): Attributes => {
    const falling = stream.get();
    if (!falling) return { rx: 0 };
    const { to, width } = falling;
    return { cx: to.x, cy: to.y, rx: width * 1.6 * falling.splash, ry: width * 0.42 };
  });
  return (
    <g fill="none">
      <path ref={useStroke(stream, 1)} className="stream" pathLength={1} />
      <path ref={useStroke(stream, 0.28)} className="glint" pathLength={1} />
      <ellipse ref={splash} className="splash" />
    </g>
  );
}
