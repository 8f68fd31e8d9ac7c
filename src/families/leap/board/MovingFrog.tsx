import { memo, type ReactNode, useState } from 'react';
import { type Spring, useAttributes, useSpring, useWatch } from '../../../ui/board/motion';
import type { Handling } from '../../../ui/board/useHandling';
import { BLACK } from '../rules/setup';
import { Frog, type Mood } from './Frog';
import type { Flight } from './flights';
import type { PadPlace } from './layout';
import { postureIn } from './posture';

const SQUASH: Spring = { stiffness: 1100, damping: 26 };

interface Props {
  readonly frog: number;
  readonly mood: Mood;
  readonly place: PadPlace;
  readonly padSize: number;
  readonly flight: Flight;
  readonly handling: Handling;
}

/** A frog that follows its flight and the player's hand. It renders only as it takes off and lands. */
export const MovingFrog = memo(function MovingFrog({ frog, mood, place, padSize, flight, handling }: Props): ReactNode {
  const squash = useSpring(SQUASH);
  const [leaping, setLeaping] = useState(false);
  useWatch([flight.time], () => {
    const posture = postureIn(flight.hop, flight.time.get());
    squash.set(posture.squash);
    if (posture.airborne !== leaping) setLeaping(posture.airborne);
  });

  // In the air a frog looks where it is going, except that an undo is the same hop run backward.
  const { start, backward } = flight.hop;
  const heading = leaping && !backward && Math.abs(start.x) > padSize / 2 ? -Math.sign(start.x) : 0;
  const facing = heading || (frog === BLACK ? -place.flow : place.flow);
  const scale = padSize / 100;

  const overWater = useAttributes([flight.time, ...handling.values], () => {
    const [{ x, y }, hand] = [postureIn(flight.hop, flight.time.get()), handling.offset()];
    return { transform: `translate(${place.pad.x + x + hand.x} ${place.pad.y + y + hand.y}) scale(${scale})` };
  });
  const inAir = useAttributes([flight.time, squash], () => {
    const [{ lift, pitch }, flat] = [postureIn(flight.hop, flight.time.get()), squash.get()];
    return {
      transform: `translate(0 ${2 - lift * 100}) scale(${1 + flat / 2} ${1 - flat}) rotate(${pitch * facing} 0 -30)`,
    };
  });
  return (
    <g ref={overWater} className="piece">
      {leaping && <ellipse className="pad-shadow" rx="30" ry="8" />}
      <g ref={inAir}>
        <Frog frog={frog} facing={facing} leaping={leaping} mood={leaping ? 'calm' : mood} />
      </g>
    </g>
  );
});
