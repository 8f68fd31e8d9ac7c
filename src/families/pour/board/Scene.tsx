import type { ReactNode } from 'react';
import type { Spot } from '../../../core/puzzle';
import { useAttributes } from '../../../ui/board/motion';
import { type Handling, useHandling } from '../../../ui/board/useHandling';
import type { SceneProps } from '../../../ui/board/view';
import type { PourPuzzle } from '../rules/puzzle';
import type { PourSetup } from '../rules/setup';
import { Drain, FallingStream, Tap } from './Fixtures';
import { Labels } from './Labels';
import type { PourLayout, Stand } from './layout';
import { LIFT, Marks } from './Marks';
import { MovingVessel } from './MovingVessel';
import { Paint } from './Paint';
import { Shop } from './Shop';
import { usePouring } from './usePouring';

const STREAM_HEIGHT = 5;

export function Scene(props: SceneProps<PourPuzzle, PourLayout>): ReactNode {
  const { puzzle, position, layout, lastStep, held, pull, targets } = props;
  const { setup } = puzzle;
  const handlingOf = useHandling(props, LIFT);
  const { poses, stream, amounts, flowing } = usePouring(props, handlingOf);

  function pictureOf(spot: Spot): ReactNode {
    const stand = layout.placeOf(spot);
    if (typeof spot !== 'number') {
      return (
        <Fixed stand={stand} handling={handlingOf(spot)}>
          {spot === 'tap' ? <Tap {...stand} open={held === spot || flowing?.from === spot} /> : <Drain {...stand} />}
        </Fixed>
      );
    }
    const wanted = setup.goal.kind === 'each' ? (setup.goal.amounts[spot] ?? 0) / setup.vessels[spot].capacity : 0;
    return (
      <MovingVessel
        shape={layout.shapes[spot]}
        foot={stand.foot}
        pose={poses[spot]}
        handling={handlingOf(spot)}
        wanted={wanted < 1 ? wanted : 0}
        filling={flowing?.to === spot}
      />
    );
  }

  // Whatever is in the air is in front, and the tap and the drain are behind every vessel.
  const carried = lastStep?.move.from === 'tap' ? lastStep.move.to : lastStep?.move.from;
  const heightOf = (spot: Spot): number =>
    typeof spot !== 'number' ? 0 : 1 + Number(spot === held) * 2 + Number(spot === carried);

  return (
    <>
      <Shop layout={layout} crest={setup.goal.kind === 'each'} isWon={puzzle.isGoal(position)} />
      <Labels puzzle={puzzle} position={position} layout={layout} amounts={amounts} />
      <div className="layer moving">
        <svg className="layer" aria-hidden="true">
          {puzzle.spots.map((spot) => (
            <Marks
              key={spot}
              stand={layout.placeOf(spot)}
              hasFootprint={spot !== 'tap'}
              isTarget={targets.includes(spot)}
              isLifted={spot === held && !pull}
            />
          ))}
        </svg>
        {puzzle.spots.map((spot) => (
          <Pane key={spot} setup={setup} height={heightOf(spot)}>
            {pictureOf(spot)}
          </Pane>
        ))}
        <Pane setup={setup} height={STREAM_HEIGHT}>
          {flowing && <FallingStream stream={stream} />}
        </Pane>
      </div>
    </>
  );
}

interface PaneProps {
  readonly setup: PourSetup;
  readonly height: number;
  readonly children: ReactNode;
}

/** Each piece has an SVG to itself, so that a z-index can bring it to the front. */
function Pane({ setup, height, children }: PaneProps): ReactNode {
  return (
    <svg className={height > 0 ? 'layer piece' : 'layer'} style={{ zIndex: height }} aria-hidden="true">
      <Paint setup={setup}>{children}</Paint>
    </svg>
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
