import { useEffect, useMemo, useRef } from 'react';
import type { Position } from '../../../core/puzzle';
import { useClock } from '../../../ui/board/useClock';
import type { SceneProps } from '../../../ui/board/view';
import type { PourPuzzle } from '../rules';
import type { PourLayout } from './layout';
import { atRest, type Frame, pouring, settling } from './pouring';

/** Even a drop in a huge vessel shows. */
const LEAST_FILL = 0.02;

export function fillsOf({ setup }: PourPuzzle, position: Position): number[] {
  return position.map((amount, vessel) => amount && Math.max(LEAST_FILL, amount / setup.vessels[vessel].capacity));
}

/** What to draw at this instant. A new move starts from whatever is on the screen, so none has to wait. */
export function useFrame({ puzzle, position, layout, lastStep, moveMs }: SceneProps<PourPuzzle, PourLayout>): Frame {
  const fillsAfter = fillsOf(puzzle, position);
  const shown = useRef({ fills: fillsAfter, poses: fillsAfter.map(atRest) as Frame['poses'] });
  const { began } = useMemo(() => ({ position, began: shown.current }), [position]);
  const move = lastStep && !lastStep.backward ? lastStep.move : null;
  const lasts = move ? moveMs : moveMs * 0.3;
  const time = useClock(position, lasts) / lasts;

  let frame: Frame = { poses: fillsAfter.map(atRest), stream: null };
  if (time < 1 && began.poses.length === position.length) {
    frame = move
      ? pouring({ layout, move, from: began.poses, fillsBefore: began.fills, fillsAfter }, time)
      : settling(began.poses, fillsAfter, time);
  }
  useEffect(() => {
    shown.current = { fills: fillsAfter, poses: frame.poses };
  });
  return frame;
}
