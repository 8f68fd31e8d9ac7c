import { memo, type ReactNode } from 'react';
import { useAttributes } from '../../../ui/board/motion';
import { type Handling, useHandling } from '../../../ui/board/useHandling';
import type { SceneProps } from '../../../ui/board/view';
import { phase } from '../../../ui/geometry';
import type { LeapPuzzle } from '../rules/puzzle';
import { isFrog } from '../rules/setup';
import { Lotus, type Mood, Pad } from './Frog';
import { type Flight, LANDS, RIPPLE_ENDS, useFlights } from './flights';
import type { LeapLayout, PadPlace } from './layout';
import { MovingFrog } from './MovingFrog';
import { PadLabels } from './PadLabels';
import { Pond } from './Pond';

export function Scene(props: SceneProps<LeapPuzzle, LeapLayout>): ReactNode {
  const { puzzle, position, layout, lastStep, held, targets } = props;
  const { padSize } = layout;
  const handlingOf = useHandling(props, padSize * 0.07);
  const flights = useFlights(props, handlingOf);
  const partsOf = (cell: number) =>
    ({ place: layout.placeOf(cell), padSize, flight: flights[cell], handling: handlingOf(cell) }) as const;

  const jammed = puzzle.jammed(position);
  const moodOf = (cell: number): Mood => (puzzle.isGoal(position) ? 'happy' : jammed.includes(cell) ? 'stuck' : 'calm');

  // Whatever is in the air is drawn last, in front.
  const arriving = lastStep?.backward ? lastStep.move.from : lastStep?.move.to;
  const heightOf = (cell: number): number => Number(cell === held) * 2 + Number(cell === arriving);
  const frogs = puzzle.spots
    .filter((cell) => isFrog(position[cell]))
    .sort((one, other) => heightOf(one) - heightOf(other));

  return (
    <>
      <Pond layout={layout} />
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
      <PadLabels {...{ puzzle, position, layout }} />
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
  const ref = useAttributes([flight.time, handling.shake], () => {
    const spread = phase(flight.time.get(), LANDS, RIPPLE_ENDS);
    const ripple = (share: number): Record<string, number> => ({
      rx: 48 + 50 * spread * share,
      ry: 18 + 20 * spread * share,
      opacity: spread > 0 ? 1 - spread : 0,
    });
    return {
      '&': { transform: `translate(${place.pad.x + handling.shake.get()} ${place.pad.y}) scale(${padSize / 100})` },
      '.ripple.outer': ripple(1),
      '.ripple.inner': ripple(0.55),
    };
  });
  return (
    <g ref={ref}>
      <ellipse className="pad-shadow" cy="4" rx="50" ry="18" />
      <ellipse className="ripple outer" cy="2" />
      <ellipse className="ripple inner" cy="2" />
      <Pad />
      {isTarget && <ellipse className="appears landing" rx="52" ry="22" />}
      {blooms && <Lotus />}
      {isJammed && <ellipse className="appears chosen jammed" rx="50" ry="20" />}
      {isHeld && <ellipse className="chosen" rx="50" ry="20" />}
    </g>
  );
});
