import { memo, type ReactNode } from 'react';
import { positionsAlong } from '../../core/moves';
import { type Position, type Puzzle, samePosition } from '../../core/puzzle';
import { goToStep } from '../../store/play/moving';
import { shownMoves, shownStep, usePlay } from '../../store/play/state';
import { Paged } from '../../ui/Paged';
import { useWords } from '../../ui/preferences';
import { useView } from '../usePuzzle';
import { PLAY_WORDS } from './words';

interface Props {
  readonly story: ReactNode;
  readonly onPick?: () => void;
}

export function PositionTable({ story, onPick }: Props): ReactNode {
  const words = useWords(PLAY_WORDS);
  const puzzle = usePlay((state) => state.puzzle);
  const moves = usePlay(shownMoves);
  const current = usePlay(shownStep);
  const filled = usePlay((state) => (state.aside ? null : state.filled));
  const view = useView(puzzle);

  function rows(first: number, last: number): ReactNode {
    const positions = positionsAlong(puzzle, moves, first, last);
    return (
      <table>
        <caption className="spoken">{words.positions}</caption>
        <thead>
          <tr>
            <th>
              <span className="spoken">{words.step}</span>
            </th>
            <th>
              <span className="spoken">{words.position}</span>
              <span aria-hidden="true">
                <view.Heading puzzle={puzzle} />
              </span>
            </th>
          </tr>
        </thead>
        <tbody>
          {positions.map((position, row) => {
            const step = first + row;
            const when = step === current ? 'now' : step < current ? 'past' : 'ahead';
            return (
              <PositionRow
                key={step}
                {...{ puzzle, position, step, when, onPick }}
                before={positions[row - 1]}
                isFilled={filled?.includes(step) ?? false}
              />
            );
          })}
        </tbody>
      </table>
    );
  }

  return (
    <Paged className="positions" count={moves.length + 1} current={current} before={story}>
      {rows}
    </Paged>
  );
}

interface RowProps {
  readonly puzzle: Puzzle;
  readonly position: Position;
  readonly before: Position | undefined;
  readonly step: number;
  readonly when: 'past' | 'now' | 'ahead';
  readonly isFilled: boolean;
  readonly onPick?: () => void;
}

const PositionRow = memo(
  function PositionRow({ puzzle, position, before, step, when, isFilled, onPick }: RowProps): ReactNode {
    const words = useWords(PLAY_WORDS);
    const view = useView(puzzle);
    const pick = (): void => {
      goToStep(step);
      onPick?.();
    };
    // The whole row takes a click; its button is there for the keyboard.
    return (
      <tr className={when} aria-current={when === 'now'} onClick={pick}>
        <th scope="row">
          <button type="button" aria-label={words.goToStep(step)}>
            {step}
            {isFilled && <span title={words.filledIn}>∗</span>}
          </button>
        </th>
        <td>
          <span className="spoken">
            {puzzle.format(position)} {isFilled && words.filledIn}
          </span>
          <span aria-hidden="true">
            <view.Row puzzle={puzzle} position={position} before={before} />
          </span>
        </td>
      </tr>
    );
  },
  (old, next) =>
    old.when === next.when &&
    old.isFilled === next.isFilled &&
    samePosition(old.position, next.position) &&
    old.before?.join() === next.before?.join(),
);
