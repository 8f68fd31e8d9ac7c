import { memo, type ReactNode } from 'react';
import { mix, pointsOf } from '../../../ui/geometry';
import { bellyOf, Drinker } from './Drinker';
import { liquidIn, type Shape } from './shape';

interface Props {
  readonly shape: Shape;
  readonly fill: number;
  /** The fill that the goal asks for, drawn as a dashed line. */
  readonly wanted?: number | null;
  readonly drinking?: boolean;
}

type Parts = Record<'.tilted' | '.sloshed' | '.liquid' | '.sheen', Record<string, string>>;

/** The attributes that change as a vessel moves, by class. The liquid's surface is off the level by `slosh`. */
export function partsOf(shape: Shape, fill: number, angle = 0, slosh = 0): Partial<Parts> {
  if (shape.kind === 'drinker') return { '.liquid': { d: bellyOf(fill) } };
  const liquid = liquidIn(shape, fill, angle + slosh);
  const depth = Math.max(...liquid.outline.map((corner) => corner.y)) - liquid.level;
  const surface = fill > 0 && surfaceOf(liquid, Math.min(shape.wall * 0.45, depth / 2));
  const turn = (radians: number): string => `rotate(${(radians * 180) / Math.PI})`;
  return {
    '.tilted': { transform: turn(angle) },
    '.sloshed': { transform: turn(-slosh) },
    '.liquid': { d: fill > 0 ? `M${pointsOf(liquid.outline)}z` : '' },
    '.sheen': { d: surface || '' },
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
      <g className="sloshed">
        <path className="liquid" {...parts['.liquid']} />
        <path className="sheen" {...parts['.sheen']} />
      </g>
      <g className="tilted">
        {wanted ? <path className="goal-line" d={surfaceOf(liquidIn(shape, wanted, 0))} /> : null}
        <Walls shape={shape} />
      </g>
    </>
  );
});

/** A line along the liquid's surface or, given a depth, a band under it. */
function surfaceOf({ outline, level }: ReturnType<typeof liquidIn>, depth = 0): string {
  const ends = outline.filter((corner) => corner.y === level).map((corner) => corner.x);
  if (ends.length < 2) return '';
  const [left, right] = [Math.min(...ends), Math.max(...ends)];
  return `M${left} ${level}H${right}${depth > 0 ? `v${depth}H${left}z` : ''}`;
}

const Inside = memo(function Inside({ shape: { kind, hollow, height, wall } }: { readonly shape: Shape }): ReactNode {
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
});

const Walls = memo(function Walls({
  shape: { kind, hollow, width, height, wall },
}: {
  readonly shape: Shape;
}): ReactNode {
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
});
