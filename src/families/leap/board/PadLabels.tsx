import type { ReactNode } from 'react';
import type { SceneProps } from '../../../ui/board/view';
import { useWords } from '../../../ui/preferences';
import type { LeapPuzzle } from '../rules/puzzle';
import { isFrog, isNumbered } from '../rules/setup';
import { LEAP_WORDS } from '../words/words';
import { coatOf } from './Frog';
import type { LeapLayout } from './layout';

type Props = Pick<SceneProps<LeapPuzzle, LeapLayout>, 'puzzle' | 'position' | 'layout'>;

/** What the goal wants on a pad: a frog's head, a frog's number, or the bare pad. */
function Face({ frog }: { readonly frog: number }): ReactNode {
  return (
    <svg className={`face ${coatOf(frog)}`} viewBox="-11 -11 22 22" aria-hidden="true">
      {!isFrog(frog) ? (
        <ellipse className="pad" cy="2" rx="7" ry="4" />
      ) : isNumbered(frog) ? (
        <>
          <circle r="9.5" />
          <text y="5.5">{frog}</text>
        </>
      ) : (
        <>
          <path d="M-8-2a4 4 0 1 1 7-3h2a4 4 0 1 1 7 3c4 13-20 13-16 0z" />
          <path className="smile" d="M-5 2q5 4 10 0" />
          <path className="eyes" d="M-4.7-4.5h.1M4.6-4.5h.1" />
        </>
      )}
    </svg>
  );
}

/** Each pad's number, and the goal. They are cut to fit, so a browser must not translate them. */
export function PadLabels({ puzzle, position, layout }: Props): ReactNode {
  const { goalTag } = useWords(LEAP_WORDS);
  const met = puzzle.goalsMet(position);
  const { goal } = puzzle.setup;
  const { goalMap } = layout;
  return (
    <div aria-hidden="true" translate="no">
      {puzzle.spots.map((cell) => {
        const { label } = layout.placeOf(cell);
        return (
          <span
            key={cell}
            className={`pad-number ${met[cell] ? 'met' : ''}`}
            style={{ ...label, fontSize: Math.max(11, label.height * 0.7) }}
          >
            {!goalMap && isFrog(goal[cell]) && <Face frog={goal[cell]} />}
            <span>{met[cell] && cell < 9 ? `✓${cell + 1}` : cell + 1}</span>
          </span>
        );
      })}
      {goalMap && (
        <div className={`plaque goal-map ${layout.kind}`} style={goalMap.plaque}>
          <span>{goalTag}</span>
          {puzzle.spots.map((cell) => (
            <div key={cell} style={goalMap.faces[cell]}>
              <Face frog={goal[cell]} />
            </div>
          ))}
        </div>
      )}
    </div>
  );
}
