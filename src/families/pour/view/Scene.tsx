import type { CSSProperties, ReactNode } from 'react';
import type { Spot } from '../../../core/puzzle';
import { Shaker } from '../../../ui/board/Shaker';
import type { SceneProps } from '../../../ui/board/view';
import type { PourPuzzle } from '../rules';
import { Drain, FallingStream, Tap } from './Fixtures';
import { Labels } from './Labels';
import type { PourLayout } from './layout';
import { Paint } from './Paint';
import { Shop } from './Shop';
import { useFrame } from './useFrame';
import { Vessel } from './Vessel';

const LIFT = { x: 0, y: -14 };

export function Scene(props: SceneProps<PourPuzzle, PourLayout>): ReactNode {
  const { puzzle, position, layout, lastStep, held, pull, targets, shaken } = props;
  const { setup } = puzzle;
  const { poses, stream } = useFrame(props);
  const flowing = stream && lastStep?.move;

  function pictureOf(spot: Spot): ReactNode {
    const { width, height } = layout.placeOf(spot);
    if (spot === 'tap') return <Tap width={width} height={height} open={held === spot || flowing?.from === spot} />;
    if (spot === 'drain') return <Drain width={width} height={height} />;
    const { x, y, angle, scale, fill } = poses[spot];
    const wanted = setup.goal.kind === 'each' ? (setup.goal.amounts[spot] ?? 0) / setup.vessels[spot].capacity : 0;
    const hand = held === spot ? (pull ?? LIFT) : { x: 0, y: 0 };
    const style = { transform: `translate(${hand.x}px, ${hand.y}px)`, '--turn': spot } as CSSProperties;
    return (
      <g className={`cheers ${held === spot && pull ? '' : 'handled'}`} style={style}>
        <g transform={`translate(${x} ${y}) scale(${scale})`}>
          <Vessel
            shape={layout.shapes[spot]}
            fill={fill}
            angle={angle}
            wanted={wanted < 1 ? wanted : 0}
            drinking={flowing?.to === spot}
          />
        </g>
      </g>
    );
  }

  // Whatever is in the air is drawn last, in front.
  const heightOf = (spot: Spot): number =>
    typeof spot !== 'number' ? -1 : Number(poses[spot].y !== 0) * 2 + Number(spot === held);
  const backToFront = puzzle.spots.toSorted((one, other) => heightOf(one) - heightOf(other));

  return (
    <>
      <Shop layout={layout} crest={setup.goal.kind === 'each'} />
      <Labels puzzle={puzzle} position={position} layout={layout} />
      <svg className="layer moving" aria-hidden="true">
        <Paint setup={setup}>
          {puzzle.spots.map((spot) => {
            const { foot, width, height } = layout.placeOf(spot);
            const isTarget = targets.includes(spot);
            return (
              <g key={spot} transform={`translate(${foot.x} ${foot.y})`}>
                {spot !== 'tap' && <ellipse className="footprint" cy="2" rx={width * 0.54} ry="4" />}
                {(isTarget || (spot === held && !pull)) && (
                  <rect
                    className={isTarget ? 'target' : 'in-hand'}
                    x={-width / 2 - 5}
                    y={-height - (isTarget ? 9 : 22)}
                    width={width + 10}
                    height={height + (isTarget ? 9 : 22)}
                    rx="9"
                  />
                )}
              </g>
            );
          })}
          {backToFront.map((spot) => {
            const { foot } = layout.placeOf(spot);
            return (
              <g key={spot} transform={`translate(${foot.x} ${foot.y})`}>
                <Shaker spot={spot} shaken={shaken}>
                  {pictureOf(spot)}
                </Shaker>
              </g>
            );
          })}
          {stream && <FallingStream stream={stream} />}
        </Paint>
      </svg>
    </>
  );
}
