import type { ReactNode } from 'react';
import type { SceneProps } from '../../../ui/board/view';
import { useWords } from '../../../ui/preferences';
import type { LeapPuzzle } from '../rules/puzzle';
import { isFrog, isNumbered } from '../rules/setup';
import { LEAP_WORDS } from '../words/words';
import { coatOf } from './Frog';
import type { LeapLayout } from './layout';
import { Beads, THUMB_LINE, Thumb } from './miniatures';

type Props = Pick<SceneProps<LeapPuzzle, LeapLayout>, 'puzzle' | 'position' | 'layout' | 'coached'>;

/** The head of the frog that a pad is waiting for. */
function Face({ frog }: { readonly frog: number }): ReactNode {
  return (
    <svg className={`face ${coatOf(frog)}`} viewBox="-10 -10 20 20" aria-hidden="true">
      {isNumbered(frog) ? (
        <>
          <circle r="9.5" />
          <text y="5.5">{frog}</text>
        </>
      ) : (
        <>
          <path d="M-8-2a4 4 0 1 1 7-3h2a4 4 0 1 1 7 3c4 13-20 13-16 0z" />
          <path className="eyes" d="M-4.7-4.5h.1M4.6-4.5h.1" />
        </>
      )}
    </svg>
  );
}

/** Each pad's number and goal, and the plaque. They are cut to fit, so a browser must not translate them. */
export function PadLabels({ puzzle, position, layout, coached }: Props): ReactNode {
  const met = puzzle.goalsMet(position);
  const { goal } = puzzle.setup;
  return (
    <div aria-hidden="true" translate="no">
      {puzzle.spots.map((cell) => {
        const { label } = layout.placeOf(cell);
        const hasFace = layout.goalOnPads && isFrog(goal[cell]);
        const number = met[cell] && cell < 9 ? `✓${cell + 1}` : cell + 1;
        return (
          <span
            key={cell}
            className={`pad-number ${met[cell] ? 'met' : ''}`}
            style={{ ...label, fontSize: Math.max(11, label.height * 0.7) }}
          >
            {hasFace && <Face frog={goal[cell]} />}
            <span>{coached.includes(cell) ? '' : number}</span>
          </span>
        );
      })}
      <Plaque puzzle={puzzle} layout={layout} />
    </div>
  );
}

function Plaque({ puzzle, layout: { kind, plaque, goalCell } }: Pick<Props, 'puzzle' | 'layout'>): ReactNode {
  const words = useWords(LEAP_WORDS);
  if (!plaque) return null;
  const { goal } = puzzle.setup;
  const width = kind === 'line' ? goal.length : puzzle.setup.width;
  const canShowFrogs = goalCell >= 22 && !goal.some(isNumbered) && width === puzzle.setup.width && width <= THUMB_LINE;
  return (
    <div className="plaque-room" style={plaque}>
      <div className={`plaque ${goalCell > 0 ? kind : 'key'}`}>
        <span>{words.goalTag}</span>
        {goalCell > 0 ? (
          <div style={{ width: goalCell * width, height: (goalCell * goal.length) / width }}>
            {canShowFrogs ? <Thumb puzzle={puzzle} position={goal} /> : <Beads width={width} cells={goal} />}
          </div>
        ) : (
          [...new Set(goal.filter(isFrog))].slice(0, 2).map((frog) => <Face key={frog} frog={frog} />)
        )}
      </div>
    </div>
  );
}
