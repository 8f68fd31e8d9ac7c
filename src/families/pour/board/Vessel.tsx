import type { ReactNode } from 'react';
import { mix, pointsOf } from '../../../ui/geometry';
import { Drinker, type Thirst } from './Drinker';
import { levelOf, type Shape } from './shape';

interface Props {
  readonly shape: Shape;
  /** The fill that the goal asks for, drawn as a dashed line. */
  readonly wanted?: number;
  readonly thirst?: Thirst;
  /** Its liquid. */
  readonly children: ReactNode;
}

export function Vessel({ shape, wanted = 0, thirst = 'thirsty', children }: Props): ReactNode {
  if (shape.kind === 'drinker') {
    return (
      <Drinker width={shape.width} thirst={thirst}>
        {children}
      </Drinker>
    );
  }
  const [, , heel, lip] = shape.hollow;
  const half = mix(heel.x, lip.x, wanted);
  return (
    <>
      <Inside shape={shape} />
      {children}
      {wanted > 0 && <path className="goal-line" d={`M${-half} ${levelOf(shape, wanted)}H${half}`} />}
      <Walls shape={shape} />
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
  const hoops = [0.16, 0.87].map((share) => {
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
