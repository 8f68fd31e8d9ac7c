import { memo, type ReactNode } from 'react';
import { middleOf, pointsOf } from '../../../ui/geometry';
import { useWords } from '../../../ui/preferences';
import type { LeapPuzzle } from '../rules/puzzle';
import { LEAP_WORDS } from '../words/words';
import { Face } from './Face';
import type { LeapLayout } from './layout';

interface Props {
  readonly puzzle: LeapPuzzle;
  readonly layout: LeapLayout;
}

/** The goal, in the shape of the pond. On the slant the faces lie on a ribbon, with the word beside it. */
export const GoalPlaque = memo(function GoalPlaque({ puzzle, layout: { goalMap, kind } }: Props): ReactNode {
  const { goalTag } = useWords(LEAP_WORDS);
  if (!goalMap) return null;
  const { plaque, faces } = goalMap;
  const ribbon = pointsOf(faces.map(middleOf));
  return (
    <div className={`plaque goal-map ${kind}`} style={plaque} aria-hidden="true" translate="no">
      {kind === 'slant' && (
        <svg className="layer" fill="none" aria-hidden="true">
          <polyline points={ribbon} stroke="var(--outline)" strokeWidth={faces[0].width + 12} />
          <polyline points={ribbon} stroke="#f3e6c6" strokeWidth={faces[0].width + 9} />
        </svg>
      )}
      <span>{goalTag}</span>
      {puzzle.spots.map((cell) => (
        <div key={cell} style={faces[cell]}>
          <Face frog={puzzle.setup.goal[cell]} />
        </div>
      ))}
    </div>
  );
});
