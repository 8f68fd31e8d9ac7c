import { memo, type ReactNode } from 'react';
import { mix, type Point, pointsOf } from '../../../ui/geometry';
import { bellyOf, Drinker } from './Drinker';
import { liquidIn, type Shape, turned } from './shape';

interface Props {
  readonly shape: Shape;
  readonly fill: number;
  /** The fill that the goal asks for, drawn as a dashed line. */
  readonly wanted?: number | null;
  readonly drinking?: boolean;
}

type Parts = Record<'.tilted' | '.liquid' | '.sheen', Record<string, string>>;

/**
 * The attributes that change as a vessel moves, by class. The liquid's surface is off the level by `slosh`.
 * It is a polygon because new points, unlike a new path or transform, need no styles worked out again.
 */
export function partsOf(shape: Shape, fill: number, angle = 0, slosh = 0): Partial<Parts> {
  if (shape.kind === 'drinker') return { '.liquid': { points: bellyOf(fill) } };
  const liquid = liquidIn(shape, fill, angle + slosh);
  const depth = Math.max(...liquid.outline.map((corner) => corner.y)) - liquid.level;
  const surface = surfaceOf(liquid);
  const underSurface = surface.map(({ x, y }) => ({ x, y: y + Math.min(shape.wall * 0.45, depth / 2) }));
  const sloshed = (corners: readonly Point[]): Record<string, string> => ({
    points: fill > 0 ? pointsOf(corners.map((corner) => turned(corner, -slosh))) : '',
  });
  return {
    '.tilted': { transform: angle === 0 ? '' : `rotate(${(angle * 180) / Math.PI})` },
    '.liquid': sloshed(liquid.outline),
    '.sheen': sloshed([...surface, ...underSurface.reverse()]),
  };
}

export const Vessel = memo(function Vessel({ shape, fill, wanted, drinking = false }: Props): ReactNode {
  if (shape.kind === 'drinker') return <Drinker shape={shape} fill={fill} drinking={drinking} />;
  const parts = partsOf(shape, fill);
  return (
    <>
      <g className="tilted">
        <Inside shape={shape} />
      </g>
      <polygon className="liquid" {...parts['.liquid']} />
      <polygon className="sheen" {...parts['.sheen']} />
      <g className="tilted">
        {wanted ? <polyline className="goal-line" points={pointsOf(surfaceOf(liquidIn(shape, wanted, 0)))} /> : null}
        <Walls shape={shape} />
      </g>
    </>
  );
});

/** The ends of the liquid's surface, from left to right. */
function surfaceOf({ outline, level }: ReturnType<typeof liquidIn>): Point[] {
  return outline.filter((corner) => corner.y === level).sort((one, other) => one.x - other.x);
}

function Inside({ shape: { kind, hollow, height, wall } }: { readonly shape: Shape }): ReactNode {
  const [, , heel, lip] = hollow;
  const staves = [-0.6, -0.2, 0.2, 0.6].map((share) => `M${lip.x * share} ${lip.y}L${heel.x * share} ${heel.y}`);
  const grain = [0.26, 0.5, 0.72].map(
    (share, line) => `M${-lip.x} ${-height * share}q${lip.x * 0.5} ${wall * (line - 1.4)} ${lip.x} 0t${lip.x} 0`,
  );
  return (
    <>
      <polygon className={`inside ${kind}`} points={pointsOf(hollow)} />
      <path className="grain" d={(kind === 'tub' ? staves : grain).join('')} />
    </>
  );
}

function Walls({ shape: { kind, hollow, width, height, wall } }: { readonly shape: Shape }): ReactNode {
  const foot = hollow[2].x + wall;
  const outside = [
    { x: width / 2, y: -height },
    { x: foot, y: 0 },
    { x: -foot, y: 0 },
    { x: -width / 2, y: -height },
  ];
  const outline = pointsOf([...hollow, ...outside]);
  const hoops = [0.1, 0.87].map((share) => {
    const half = mix(foot, width / 2, share);
    return `M${-half} ${-height * share}q${half} ${wall * 0.9} ${half * 2} 0`;
  });
  const joints = [0.2, 0.6].flatMap((share) =>
    [-width / 2, width / 2 - wall].map((x) => `M${x} ${-height * share}h${wall}v${-height * 0.2}h${-wall}z`),
  );
  return (
    <>
      <polygon className={`wall ${kind}`} points={outline} />
      {kind === 'measure' && <path className="joint" d={joints.join('')} />}
      <polygon className="inked" fill="none" points={outline} />
      {kind === 'tub' && (
        <g fill="none">
          <path className="hoop-edge" d={hoops.join('')} strokeWidth={wall * 0.7 + 3} />
          <path className="hoop" d={hoops.join('')} strokeWidth={wall * 0.7} />
          <path
            className="hoop-node"
            d={hoops.join('')}
            strokeWidth={wall * 0.7}
            strokeDasharray={`1.5 ${wall * 1.6}`}
          />
        </g>
      )}
    </>
  );
}
