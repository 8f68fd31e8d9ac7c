import type { ReactNode } from 'react';
import type { Spot } from '../../../core/puzzle';
import { FadeIn } from '../../../ui/board/FadeIn';
import { useAttributes } from '../../../ui/board/motion';
import { type Handling, useHandling } from '../../../ui/board/useHandling';
import type { SceneProps } from '../../../ui/board/view';
import type { PourPuzzle } from '../rules';
import { Drain, FallingStream, Tap } from './Fixtures';
import { Labels } from './Labels';
import type { PourLayout, Stand } from './layout';
import { MovingVessel } from './MovingVessel';
import { Paint } from './Paint';
import { Shop } from './Shop';
import { usePouring } from './usePouring';

const LIFT = 12;

export function Scene(props: SceneProps<PourPuzzle, PourLayout>): ReactNode {
  const { puzzle, position, layout, lastStep, held, pull, targets } = props;
  const { setup } = puzzle;
  const handlingOf = useHandling(props, LIFT);
  const { poses, stream, flowing } = usePouring(props, handlingOf);

  function pictureOf(spot: Spot): ReactNode {
    const stand = layout.placeOf(spot);
    if (typeof spot !== 'number') {
      return (
        <Fixed key={spot} stand={stand} handling={handlingOf(spot)}>
          {spot === 'tap' ? <Tap {...stand} open={held === spot || flowing?.from === spot} /> : <Drain {...stand} />}
        </Fixed>
      );
    }
    const wanted = setup.goal.kind === 'each' ? (setup.goal.amounts[spot] ?? 0) / setup.vessels[spot].capacity : 0;
    return (
      <MovingVessel
        key={spot}
        shape={layout.shapes[spot]}
        foot={stand.foot}
        pose={poses[spot]}
        handling={handlingOf(spot)}
        wanted={wanted < 1 ? wanted : 0}
        filling={flowing?.to === spot}
      />
    );
  }

  // Whatever is in the air is drawn last, in front.
  const carried = lastStep?.move.from === 'tap' ? lastStep.move.to : lastStep?.move.from;
  const heightOf = (spot: Spot): number =>
    typeof spot !== 'number' ? -1 : Number(spot === held) * 2 + Number(spot === carried);

  return (
    <>
      <Shop layout={layout} crest={setup.goal.kind === 'each'} />
      <Labels puzzle={puzzle} position={position} layout={layout} />
      <svg className="layer moving" aria-hidden="true">
        <Paint setup={setup}>
          {puzzle.spots.map((spot) => {
            const { foot, width, height } = layout.placeOf(spot);
            const around = (above: number) =>
              ({ x: -width / 2 - 4, y: -height - above, width: width + 8, height: height + above, rx: 9 }) as const;
            return (
              <g key={spot} transform={`translate(${foot.x} ${foot.y})`}>
                {spot !== 'tap' && <ellipse className="footprint" cy="2" rx={width * 0.54} ry="4" />}
                {targets.includes(spot) && (
                  <FadeIn>
                    <rect className="target" {...around(8)} />
                  </FadeIn>
                )}
                {spot === held && !pull && (
                  <FadeIn>
                    <rect className="in-hand" {...around(LIFT + 6)} />
                  </FadeIn>
                )}
              </g>
            );
          })}
          {puzzle.spots.toSorted((one, other) => heightOf(one) - heightOf(other)).map(pictureOf)}
          {flowing && <FallingStream stream={stream} />}
        </Paint>
      </svg>
    </>
  );
}

interface FixedProps {
  readonly stand: Stand;
  readonly handling: Handling;
  readonly children: ReactNode;
}

/** The tap and the drain never leave the shelf, but they shake. */
function Fixed({ stand: { foot }, handling, children }: FixedProps): ReactNode {
  const ref = useAttributes([handling.shake], () => ({
    '&': { transform: `translate(${foot.x + handling.shake.get()} ${foot.y})` },
  }));
  return <g ref={ref}>{children}</g>;
}
