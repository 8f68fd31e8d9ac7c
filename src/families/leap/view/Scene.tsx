import type { CSSProperties, ReactNode } from 'react';
import { Shaker } from '../../../ui/board/Shaker';
import type { SceneProps } from '../../../ui/board/view';
import { phase } from '../../../ui/geometry';
import { useWords } from '../../../ui/preferences';
import type { LeapPuzzle } from '../rules';
import { BLACK, isFrog, isNumbered } from '../setup';
import { LEAP_WORDS } from '../words';
import { Frog, Pad } from './Frog';
import { type Flight, LANDS, postureIn, RIPPLE_ENDS, useFlights } from './flights';
import type { LeapLayout } from './layout';
import { Beads, Thumb } from './miniatures';
import { Pond } from './Pond';

type Props = SceneProps<LeapPuzzle, LeapLayout>;

export function Scene(props: Props): ReactNode {
  const { puzzle, position, layout, held, targets, shaken } = props;
  const flights = useFlights(props);
  const flightTo = (cell: number): Flight | undefined => flights.find((flight) => flight.to === cell);
  const met = puzzle.goalsMet(position);
  const scale = layout.padSize / 100;
  const isInFront = (cell: number): number => Number(cell === held || (flightTo(cell)?.time ?? 1) < LANDS);
  const frogs = puzzle.spots
    .filter((cell) => isFrog(position[cell]))
    .sort((one, other) => isInFront(one) - isInFront(other));

  return (
    <>
      <Pond layout={layout} cells={position.length} />
      <GoalPlaque puzzle={puzzle} layout={layout} />
      <svg className="layer moving" aria-hidden="true">
        {puzzle.spots.map((cell) => {
          const { x, y } = layout.placeOf(cell).pad;
          const spread = phase(flightTo(cell)?.time ?? 0, LANDS, RIPPLE_ENDS);
          return (
            <g key={cell} transform={`translate(${x} ${y}) scale(${scale})`}>
              <ellipse className="pad-shadow" cy="4" rx="50" ry="18" />
              {spread > 0 &&
                [1, 0.55].map((ring) => (
                  <ellipse
                    key={ring}
                    className="ripple"
                    cy="2"
                    rx={48 + 50 * spread * ring}
                    ry={18 + 20 * spread * ring}
                    opacity={1 - spread}
                  />
                ))}
              <Shaker spot={cell} shaken={shaken}>
                <Pad />
              </Shaker>
              {targets.includes(cell) && <ellipse className="landing" rx="52" ry="22" />}
              {cell === held && <ellipse className="chosen" rx="50" ry="20" />}
            </g>
          );
        })}
        {frogs.map((cell) => (
          <SeatedFrog key={cell} {...props} cell={cell} flight={flightTo(cell)} />
        ))}
      </svg>
      <div aria-hidden="true">
        {puzzle.spots.map((cell) => {
          const { x, y } = layout.placeOf(cell).pad;
          const offset = layout.isStream ? { x: 0, y: 19 * scale + 11 } : { x: -36 * scale, y: 12 * scale + 3 };
          return (
            <span
              key={cell}
              className={`pad-number ${met[cell] ? 'met' : ''}`}
              style={{ left: x + offset.x, top: y + offset.y }}
            >
              {met[cell] && '✓'}
              {cell + 1}
            </span>
          );
        })}
      </div>
    </>
  );
}

function SeatedFrog({
  position,
  layout,
  held,
  pull,
  shaken,
  cell,
  flight,
}: Props & { readonly cell: number; readonly flight?: Flight }): ReactNode {
  const frog = position[cell];
  const { pad, flow } = layout.placeOf(cell);
  const scale = layout.padSize / 100;
  const posture = flight ? postureIn(flight, layout) : { ...pad, lift: 0, squash: 0, pitch: 0, airborne: false };
  const { x, y, lift, squash, pitch, airborne } = posture;
  // In the air a frog looks where it is going, except that an undo is the same hop run backward.
  const heading = flight && airborne && !flight.backward ? Math.sign(pad.x - layout.placeOf(flight.from).pad.x) : 0;
  const facing = heading || (frog === BLACK ? -flow : flow);
  const hand = cell === held ? (pull ?? { x: 0, y: -7 * scale }) : { x: 0, y: 0 };
  return (
    <g transform={`translate(${x + hand.x} ${y + hand.y})`}>
      {airborne && <ellipse className="pad-shadow" rx={30 * scale} ry={8 * scale} />}
      <Shaker spot={cell} shaken={shaken}>
        <g className="cheers" style={{ '--turn': cell % 8 } as CSSProperties}>
          <g
            transform={`translate(0 ${2 * scale - lift}) scale(${scale * (1 + squash / 2)} ${scale * (1 - squash)}) rotate(${pitch * facing} 0 -30)`}
          >
            <Frog frog={frog} facing={facing} leaping={airborne} />
          </g>
        </g>
      </Shaker>
    </g>
  );
}

function GoalPlaque({ puzzle, layout: { isStream, goalCell } }: Pick<Props, 'puzzle' | 'layout'>): ReactNode {
  const words = useWords(LEAP_WORDS);
  const { goal } = puzzle.setup;
  const width = isStream ? goal.length : puzzle.setup.width;
  const canShowFrogs = goalCell >= 22 && !goal.some(isNumbered) && width === puzzle.setup.width;
  return (
    <div className={`plaque ${isStream ? 'afloat' : 'cornered'}`} aria-hidden="true">
      {words.goalTag}
      <div style={{ width: goalCell * width, height: (goalCell * goal.length) / width }}>
        {canShowFrogs ? <Thumb puzzle={puzzle} position={goal} /> : <Beads width={width} cells={goal} />}
      </div>
    </div>
  );
}
