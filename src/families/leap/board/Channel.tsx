import type { ReactNode } from 'react';
import { between, type Point, pointsOf } from '../../../ui/geometry';

/** A smooth line that passes by each point in turn, and perhaps comes round to the first. */
export function courseThrough(points: readonly Point[], isLoop: boolean): string {
  const last = points[points.length - 1];
  const bends = points.map((point, index) => {
    const next = points[index + 1] ?? (isLoop ? points[0] : point);
    return `Q${pointsOf([point, between(point, next, 0.5)])}`;
  });
  return `M${pointsOf([isLoop ? between(last, points[0], 0.5) : points[0]])}${bends.join('')}`;
}

interface Props {
  readonly course: string;
  readonly width: number;
  /** The paint of the waves on it. */
  readonly waves?: string;
}

/** Water between banks, which makes one path of a winding row or a ring. */
export function Channel({ course, width, waves }: Props): ReactNode {
  return (
    <g fill="none">
      <path className="bank" d={course} strokeWidth={width * 1.12} />
      <path className="channel" d={course} strokeWidth={width} />
      {waves && <path d={course} stroke={waves} strokeWidth={width} opacity="0.16" />}
      <path d={course} stroke="#fff" strokeWidth={width / 22} strokeDasharray={`1 ${width / 6}`} opacity="0.8" />
    </g>
  );
}
