import './share.css';
import type { ReactNode, Ref } from 'react';
import { positionsAlong } from '../../core/moves';
import type { Move, Puzzle } from '../../core/puzzle';
import { useNarrator, useView } from '../../shell/usePuzzle';
import { moveName } from './routeTable';
import { useThumbSize } from './useThumbSize';

/** The most moves that are shown as a row of boards. A longer picture would be shrunk by a forum past reading. */
export const MOST_PICTURED = 100;

interface Props {
  readonly puzzle: Puzzle;
  readonly moves: readonly Move[];
  readonly ref?: Ref<HTMLOListElement>;
}

/** A route as small boards, numbered from 0, each under the move that led to it. */
export function RouteBoards({ puzzle, moves, ref }: Props): ReactNode {
  const view = useView(puzzle);
  const narrator = useNarrator(puzzle);
  const [thumb, probe] = useThumbSize(puzzle);
  if (!thumb) return probe;
  // A board needs more room the longer its shape is, and the more pieces it has. A short route can spare more.
  const leastWidth = 105 + (8 * thumb.width) / thumb.height + 2 * puzzle.start.length;
  const gridTemplateColumns = `repeat(auto-fit, minmax(min(100%, ${leastWidth * (moves.length <= 40 ? 1.4 : 1)}px), 1fr))`;
  return (
    <ol ref={ref} className="route-boards" style={{ gridTemplateColumns }}>
      {[...positionsAlong(puzzle, moves).entries()].map(([step, position]) => (
        <li key={step} className={step > 0 ? 'brief' : undefined} data-position={puzzle.format(position)}>
          <b className="numeral">{step}</b> <span>{step > 0 && moveName(narrator, moves[step - 1])}</span>
          <view.Thumb puzzle={puzzle} position={position} />
        </li>
      ))}
    </ol>
  );
}
