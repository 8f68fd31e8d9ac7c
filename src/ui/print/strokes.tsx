// The marks from which every print is built. A motif is drawn with its foot at the origin.
import { type ReactNode, useId } from 'react';
import { range } from '../../core/numbers';
import { Random } from '../../core/random';
import type { Point } from '../geometry';

export interface Placed extends Point {
  readonly scale?: number;
  /** Mirrors the motif from left to right. */
  readonly flip?: boolean;
}

export function At({ x, y, scale = 1, flip, children }: Placed & { readonly children: ReactNode }): ReactNode {
  return <g transform={`translate(${x} ${y}) scale(${flip ? -scale : scale} ${scale})`}>{children}</g>;
}

interface Ellipse extends Point {
  readonly rx: number;
  readonly ry: number;
}

/** Points spread evenly but not regularly over an ellipse, the same every time. The farthest come first. */
export function scatter(count: number, { x, y, rx, ry }: Ellipse): Point[] {
  const random = new Random(`${count} ${x} ${y}`);
  const goldenAngle = 2.4;
  return range(count)
    .map((index) => {
      const [reach, angle] = [Math.sqrt((index + 0.5) / count), index * goldenAngle + random.between(0, 60) / 100];
      return { x: Math.round(x + rx * reach * Math.cos(angle)), y: Math.round(y + ry * reach * Math.sin(angle)) };
    })
    .sort((one, other) => one.y - other.y);
}

/** One path that repeats a mark, given in relative commands, at each point. Without a mark it makes dots. */
export function repeated(points: readonly Point[], mark = 'h.1'): string {
  return points.map(({ x, y }) => `M${x} ${y}${mark}`).join('');
}

/** `count` points from `first`, each `across` and `down` from the last. */
export function inLine(count: number, first: Point, across: number, down = 0): Point[] {
  return range(count).map((index) => ({ x: first.x + index * across, y: first.y + index * down }));
}

interface LineProps {
  readonly d: string;
  readonly ink?: string;
  readonly width?: number;
  readonly opacity?: number;
}

export function Line({ d, ink, width, opacity }: LineProps): ReactNode {
  return <path d={d} fill="none" stroke={ink} strokeWidth={width} opacity={opacity} />;
}

/** A broad line with the key line round it. */
export function Band({ d, ink, width }: Required<Omit<LineProps, 'opacity'>>): ReactNode {
  return (
    <>
      <Line d={d} width={width + 1.6} />
      <Line d={d} ink={ink} width={width} />
    </>
  );
}

interface WashProps {
  readonly d: string;
  readonly from: string;
  /** Without it, the ink fades to nothing. */
  readonly to?: string;
  readonly outlined?: boolean;
}

/** A shape whose ink changes from top to bottom, as when the printer wipes the block. */
export function Wash({ d, from, to, outlined }: WashProps): ReactNode {
  const id = useId();
  return (
    <>
      <linearGradient id={id} x2="0" y2="1">
        <stop stopColor={from} />
        <stop offset="1" stopColor={to ?? from} stopOpacity={to ? 1 : 0} />
      </linearGradient>
      <path d={d} fill={`url(#${id})`} stroke={outlined ? undefined : 'none'} />
    </>
  );
}
