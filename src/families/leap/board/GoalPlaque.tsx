import { AnimatePresence } from 'framer-motion';
import { memo, type ReactNode } from 'react';
import type { Position } from '../../../core/puzzle';
import { Appearing } from '../../../ui/board/Appearing';
import { middleOf, pointsOf } from '../../../ui/geometry';
import { useWords } from '../../../ui/preferences';
import { NO_PAD } from '../rules/setup';
import { LEAP_WORDS } from '../words/words';
import { FACE_SIDE, Face } from './Face';
import type { GoalMap } from './goalMap';
import type { LeapLayout } from './layout';

interface PlaqueProps {
  readonly map: GoalMap;
  readonly kind: LeapLayout['kind'];
  readonly cells: Position;
  readonly word: string;
}

/** A position in the shape of the pond. On the slant its faces lie on a ribbon, with the word beside it. */
const Plaque = memo(function Plaque({ map: { plaque, faces }, kind, cells, word }: PlaqueProps): ReactNode {
  const { left, top, width, height } = plaque;
  const side = faces[0].width;
  const ribbon = pointsOf(faces.map(middleOf));
  const wordAt = kind === 'slant' ? { x: 25, y: height - 10 } : { x: kind === 'ring' ? width / 2 : 26, y: height / 2 };
  return (
    <g transform={`translate(${left} ${top})`}>
      {kind === 'slant' ? (
        <>
          <polyline className="ribbon-edge" points={ribbon} strokeWidth={side + 12} />
          <polyline className="ribbon" points={ribbon} strokeWidth={side + 9} />
          <rect x="2" y={height - 20} width="46" height="20" rx="7" />
        </>
      ) : (
        <rect width={width} height={height} rx={kind === 'ring' ? Math.min(64, width / 2, height / 2) : 10} />
      )}
      <text className="word" x={wordAt.x} y={wordAt.y + 4.5}>
        {word}
      </text>
      {[...faces.map(middleOf).entries()].map(
        ([cell, { x, y }]) =>
          cells[cell] !== NO_PAD && (
            <g key={cell} transform={`translate(${x} ${y}) scale(${side / FACE_SIDE})`}>
              <Face frog={cells[cell]} />
            </g>
          ),
      )}
    </g>
  );
});

interface Props extends Pick<PlaqueProps, 'map' | 'kind'> {
  readonly goal: Position;
  /** The shape that a hint makes for. */
  readonly aim: Position | null;
}

/** The goal, which a hint covers with the next shape to make. */
export function GoalPlaque({ map, kind, goal, aim }: Props): ReactNode {
  const { goalTag, aimTag } = useWords(LEAP_WORDS);
  return (
    <div className="layer" translate="no">
      <svg className="layer goal-map" aria-hidden="true">
        <Plaque map={map} kind={kind} cells={goal} word={goalTag} />
        <AnimatePresence initial={false}>
          {aim && (
            <Appearing key={aim.join()} className="next-shape" from="scale(1.5)" bounce={0.3}>
              <Plaque map={map} kind={kind} cells={aim} word={aimTag} />
            </Appearing>
          )}
        </AnimatePresence>
      </svg>
    </div>
  );
}
