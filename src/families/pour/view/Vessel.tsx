import { memo, type ReactNode } from 'react';
import { mix } from '../../../ui/geometry';
import { Drinker } from './Drinker';
import { liquidIn, pointsOf, type Shape } from './shape';

interface Props {
  readonly shape: Shape;
  readonly fill: number;
  readonly angle?: number;
  /** The fill that the goal asks for, drawn as a dashed line. */
  readonly wanted?: number | null;
  readonly drinking?: boolean;
}

export const Vessel = memo(function Vessel({ shape, fill, angle = 0, wanted, drinking = false }: Props): ReactNode {
  if (shape.kind === 'drinker') return <Drinker shape={shape} fill={fill} drinking={drinking} />;
  const tilt = `rotate(${(angle * 180) / Math.PI})`;
  return (
    <>
      <g transform={tilt}>
        <Inside shape={shape} />
      </g>
      {fill > 0 && <Liquid shape={shape} fill={fill} angle={angle} />}
      <g transform={tilt}>
        {Boolean(wanted) && <path className="goal-line" d={surfaceOf(liquidIn(shape, wanted ?? 0, 0))} />}
        <Walls shape={shape} />
      </g>
    </>
  );
});

function surfaceOf({ outline, level }: ReturnType<typeof liquidIn>): string {
  const ends = outline.filter((corner) => corner.y === level).map((corner) => corner.x);
  return ends.length < 2 ? '' : `M${Math.min(...ends)} ${level}H${Math.max(...ends)}`;
}

function Liquid({ shape, fill, angle }: Required<Pick<Props, 'shape' | 'fill' | 'angle'>>): ReactNode {
  const liquid = liquidIn(shape, fill, angle);
  const depth = Math.max(...liquid.outline.map((corner) => corner.y)) - liquid.level;
  const sheen = Math.min(shape.wall * 0.45, depth / 2);
  return (
    <>
      <polygon className="liquid" points={pointsOf(liquid.outline)} />
      <path className="surface" d={surfaceOf(liquid)} strokeWidth={sheen} transform={`translate(0 ${sheen / 2})`} />
    </>
  );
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
