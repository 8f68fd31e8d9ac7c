import { AnimatePresence } from 'framer-motion';
import type { ReactNode } from 'react';
import { type Spot, samePosition } from '../../../core/puzzle';
import { useAttributes, useHeldBack } from '../../../ui/board/motion';
import { type Handling, useHandling } from '../../../ui/board/useHandling';
import type { SceneProps } from '../../../ui/board/view';
import type { PourPuzzle } from '../rules/puzzle';
import type { PourSetup } from '../rules/setup';
import { Drain, FallingStream, Tap } from './Fixtures';
import { Footprint, LIFT } from './Footprint';
import { Labels } from './Labels';
import type { PourLayout, Stand } from './layout';
import { MovingVessel } from './MovingVessel';
import { Paint } from './Paint';
import { Shop } from './Shop';
import { usePouring } from './usePouring';
import { Working } from './Working';

const STREAM_HEIGHT = 5;

export function Scene(props: SceneProps<PourPuzzle, PourLayout>): ReactNode {
  const { puzzle, position, layout, lastStep, held, pull, targets } = props;
  const { setup } = puzzle;
  const handlingOf = useHandling(props, LIFT);
  const { poses, stream, amounts, flowing, landed } = usePouring(props, handlingOf);
  // The marks change when the liquid arrives, so that it rises to an aim's line and is stamped only then.
  const { aim, stamped, working } = useHeldBack(props.marks, !samePosition(landed, position)) ?? {};

  function pictureOf(spot: Spot): ReactNode {
    const stand = layout.placeOf(spot);
    if (typeof spot !== 'number') {
      return (
        <Fixed stand={stand} handling={handlingOf(spot)}>
          {spot === 'tap' ? <Tap {...stand} open={held === spot || flowing?.from === spot} /> : <Drain {...stand} />}
        </Fixed>
      );
    }
    const { capacity } = setup.vessels[spot];
    const isSealed = stamped?.includes(spot) && landed[spot] === position[spot];
    return (
      <MovingVessel
        shape={layout.shapes[spot]}
        capacity={capacity}
        foot={stand.foot}
        pose={poses[spot]}
        handling={handlingOf(spot)}
        thirst={flowing?.to === spot ? 'drinking' : landed[spot] === capacity ? 'sated' : 'thirsty'}
        wanted={(setup.goal.kind === 'each' && setup.goal.amounts[spot]) || 0}
        aim={aim?.find((holding) => holding.spot === spot)?.value}
        sealed={isSealed ? position[spot] : undefined}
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
            <Footprint
              key={spot}
              stand={layout.placeOf(spot)}
              hasShadow={spot !== 'tap'}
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
      <svg className="layer" aria-hidden="true">
        <AnimatePresence>
          {working && !flowing && <Working key={`${working.spot} ${working.text}`} layout={layout} {...working} />}
        </AnimatePresence>
      </svg>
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
      <Paint isWater={setup.tap}>{children}</Paint>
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
    transform: `translate(${foot.x + handling.shake.get()} ${foot.y})`,
  }));
  return <g ref={ref}>{children}</g>;
}
