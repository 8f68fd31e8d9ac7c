import { AnimatePresence } from 'framer-motion';
import { memo, type ReactNode, useState } from 'react';
import { Appearing } from '../../../ui/board/Appearing';
import { useAttributes, useWatch } from '../../../ui/board/motion';
import { type Handling, useHandling } from '../../../ui/board/useHandling';
import type { SceneProps } from '../../../ui/board/view';
import { phase } from '../../../ui/geometry';
import type { LeapPuzzle } from '../rules/puzzle';
import { isFrog } from '../rules/setup';
import { Lotus, type Mood, Pad } from './Frog';
import { type Flight, RIPPLE_ENDS, useFlights } from './flights';
import { GoalPlaque } from './GoalPlaque';
import type { LeapLayout, PadPlace } from './layout';
import { MovingFrog } from './MovingFrog';
import { PadLabel } from './PadLabel';
import { Pond } from './Pond';
import { LANDS } from './posture';

export function Scene(props: SceneProps<LeapPuzzle, LeapLayout>): ReactNode {
  const { puzzle, position, layout, lastStep, held, targets, marks } = props;
  const { padSize, goalMap } = layout;
  const handlingOf = useHandling(props, padSize * 0.07);
  const flights = useFlights(props, handlingOf);
  const partsOf = (cell: number) =>
    ({ place: layout.placeOf(cell), padSize, flight: flights[cell], handling: handlingOf(cell) }) as const;

  const jammed = puzzle.jammed(position);
  const settled = marks?.stamped ?? puzzle.settled(position);
  const aimedAt = (cell: number): number | undefined => marks?.aim?.find(({ spot }) => spot === cell)?.value;
  const aim = marks?.aim?.length ? position.map((frog, cell) => aimedAt(cell) ?? frog) : null;
  const moodOf = (cell: number): Mood => (puzzle.isGoal(position) ? 'happy' : jammed.includes(cell) ? 'stuck' : 'calm');

  // Whatever is in the air is drawn last, in front. Once down, it must not hide the face of the next frog on a slant.
  const arriving = lastStep?.backward ? lastStep.move.from : lastStep?.move.to;
  const flight = typeof arriving === 'number' ? flights[arriving].time : null;
  const [isInAir, setInAir] = useState(false);
  useWatch(flight ? [flight] : [], () => {
    if (isInAir !== (flight !== null && flight.get() < LANDS)) setInAir(!isInAir);
  });
  const heightOf = (cell: number): number => Number(cell === held) * 2 + Number(isInAir && cell === arriving);
  const frogs = puzzle.spots
    .filter((cell) => isFrog(position[cell]))
    .sort((one, other) => heightOf(one) - heightOf(other));

  return (
    <>
      <Pond layout={layout} />
      {goalMap && <GoalPlaque map={goalMap} kind={layout.kind} goal={puzzle.setup.goal} aim={aim} />}
      <svg className="layer moving" aria-hidden="true">
        {puzzle.spots.map((cell) => (
          <FloatingPad
            key={cell}
            {...partsOf(cell)}
            isTarget={targets.includes(cell)}
            isHeld={cell === held}
            isJammed={jammed.includes(cell)}
            blooms={puzzle.isGoal(position) && !isFrog(position[cell])}
          />
        ))}
        {frogs.map((cell) => (
          <MovingFrog key={cell} frog={position[cell]} mood={moodOf(cell)} {...partsOf(cell)} />
        ))}
      </svg>
      {puzzle.spots.map((cell) => (
        <PadLabel
          key={cell}
          cell={cell}
          area={layout.placeOf(cell).label}
          wanted={goalMap ? undefined : (aimedAt(cell) ?? puzzle.setup.goal[cell])}
          isAim={aimedAt(cell) !== undefined}
          isSettled={settled.includes(cell)}
        />
      ))}
    </>
  );
}

interface PadProps {
  readonly place: PadPlace;
  readonly padSize: number;
  readonly flight: Flight;
  readonly handling: Handling;
  readonly isTarget: boolean;
  readonly isHeld: boolean;
  readonly isJammed: boolean;
  /** At a win, a lotus opens on each free pad. */
  readonly blooms: boolean;
}

/** A pad, which sends out ripples when a frog lands on it, and shakes when it refuses one. */
const FloatingPad = memo(function FloatingPad(props: PadProps): ReactNode {
  const { place, padSize, flight, handling, isTarget, isHeld, isJammed, blooms } = props;
  const ref = useAttributes([handling.shake], () => ({
    transform: `translate(${place.pad.x + handling.shake.get()} ${place.pad.y}) scale(${padSize / 100})`,
  }));
  return (
    <g ref={ref}>
      <ellipse className="pad-shadow" cy="4" rx="50" ry="18" />
      <Ripple flight={flight} reach={1} />
      <Ripple flight={flight} reach={0.55} />
      <Pad />
      {blooms && <Lotus />}
      <AnimatePresence>
        {isTarget && (
          <Appearing key="target">
            <ellipse className="landing" rx="52" ry="22" />
          </Appearing>
        )}
        {isJammed && (
          <Appearing key="jam">
            <ellipse className="chosen jammed" rx="50" ry="20" />
          </Appearing>
        )}
      </AnimatePresence>
      {isHeld && <ellipse className="chosen" rx="50" ry="20" />}
    </g>
  );
});

function Ripple({ flight, reach }: { readonly flight: Flight; readonly reach: number }): ReactNode {
  const ref = useAttributes<SVGEllipseElement>([flight.time], () => {
    const spread = phase(flight.time.get(), LANDS, RIPPLE_ENDS);
    return { rx: 48 + 50 * spread * reach, ry: 18 + 20 * spread * reach, opacity: spread > 0 ? 1 - spread : 0 };
  });
  return <ellipse ref={ref} className="ripple" cy="2" />;
}
