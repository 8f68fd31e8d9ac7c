import type { ReactNode } from 'react';
import type { Holding } from '../../../core/marks';
import { Appearing } from '../../../ui/board/Appearing';
import { middleOf, pointsOf } from '../../../ui/geometry';
import type { LeapPuzzle } from '../rules/puzzle';
import type { LeapLayout } from './layout';

interface Props {
  readonly puzzle: LeapPuzzle;
  readonly layout: LeapLayout;
  readonly aim: readonly Holding[];
}

/** A band under the pads of the shape that a hint makes for, which joins those that are neighbours. */
export function AimBand({ puzzle, layout, aim }: Props): ReactNode {
  const cells = aim.map(({ spot }) => spot);
  const links = cells.flatMap((cell) => {
    const next = puzzle.hopsFrom[cell].filter(
      ({ to, over, onward }) => onward && over.length === 0 && cells.includes(to),
    );
    return [cell, ...next.map(({ to }) => to)].map(
      (other) => `M${pointsOf([cell, other].map((end) => middleOf(layout.placeOf(end).label)))}`,
    );
  });
  const width = layout.placeOf(cells[0]).label.height * 2.5;
  return (
    <Appearing className="aim-band" timing={{ duration: 0.3 }}>
      <path d={links.join('')} strokeWidth={width} />
    </Appearing>
  );
}
