import './share.css';
import { Fragment, type ReactNode, type Ref, useMemo } from 'react';
import { positionsAlong } from '../../core/moves';
import type { Move, Puzzle } from '../../core/puzzle';
import { startOfStage, writtenSum } from '../../core/story';
import { storyOf } from '../../families';
import { stageTitles } from '../../levels/stageTitles';
import { useNarrator, useView } from '../../shell/usePuzzle';
import { usePreferences } from '../../ui/preferences';
import { moveName } from './routeTable';
import { useThumbSize } from './useThumbSize';

/** The most moves that are shown as a row of boards. A longer picture would be shrunk by a forum past reading. */
export const MOST_PICTURED = 100;
/** With more pieces than this in all its boards, a route is drawn in a table's plain counters, which stay legible. */
const MOST_DRAWN = 900;
/** Four ponds or two rows then fit across a saved picture, which keeps a hundred within a phone's largest canvas. */
const PLAIN_WIDTH = { pond: 130, row: 270 };

interface Props {
  readonly puzzle: Puzzle;
  readonly moves: readonly Move[];
  readonly ref?: Ref<HTMLOListElement>;
}

/** A route as small boards, numbered from 0 and grouped by stage. Each marks what the move that led to it changed. */
export function RouteBoards({ puzzle, moves, ref }: Props): ReactNode {
  const view = useView(puzzle);
  const narrator = useNarrator(puzzle);
  const story = useMemo(() => storyOf(puzzle, moves), [puzzle, moves]);
  const titles = stageTitles(puzzle, story, usePreferences().language);
  const [thumb, probe] = useThumbSize(puzzle);
  if (!thumb) return probe;
  const positions = positionsAlong(puzzle, moves);
  const isPlain = puzzle.start.length * moves.length > MOST_DRAWN;
  // A board needs more room the longer its shape is, and the more pieces it has. A short route can spare more.
  const drawnWidth =
    (105 + (8 * thumb.width) / thumb.height + 2 * puzzle.start.length) * (moves.length <= 40 ? 1.4 : 1);
  const plainWidth = PLAIN_WIDTH[thumb.width > 1.5 * thumb.height ? 'row' : 'pond'];
  const gridTemplateColumns = `repeat(auto-fill, minmax(min(100%, ${isPlain ? plainWidth : drawnWidth}px), 1fr))`;

  /** The start stands under the first heading. */
  function headingBefore(step: number): ReactNode {
    const index =
      step === 0 ? 0 : story.stages.findIndex((_, stage) => stage > 0 && startOfStage(story, stage) === step - 1);
    if (!(index in titles)) return null;
    return (
      <li className="route-stage">
        <h3>{titles.length > 1 ? `${index + 1} · ${titles[index]}` : titles[index]}</h3>
        <b className="numeral">{writtenSum(story.stages[index])}</b>
      </li>
    );
  }

  return (
    <ol ref={ref} className="route-boards" style={{ gridTemplateColumns }}>
      {[...positions.entries()].map(([step, position]) => (
        <Fragment key={step}>
          {headingBefore(step)}
          <li className={step > 0 ? 'brief' : undefined} data-position={puzzle.format(position)}>
            <b className="numeral">{step}</b> <span>{step > 0 && !isPlain && moveName(narrator, moves[step - 1])}</span>
            {isPlain ? (
              <div>
                <view.Row puzzle={puzzle} position={position} before={positions[step - 1]} />
              </div>
            ) : (
              <view.Thumb puzzle={puzzle} position={position} before={positions[step - 1]} numbered />
            )}
          </li>
        </Fragment>
      ))}
    </ol>
  );
}
