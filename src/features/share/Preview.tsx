import type { ReactNode } from 'react';
import { positionAfter } from '../../core/moves';
import type { Move, Puzzle } from '../../core/puzzle';
import { usePuzzleTitle, useView } from '../../shell/usePuzzle';

interface Props {
  readonly puzzle: Puzzle;
  /** Those that are made when the link opens. */
  readonly moves: readonly Move[];
  /** Says what the link does. */
  readonly children: string;
}

/** What a friend will see on opening a link. */
export function Preview({ puzzle, moves, children }: Props): ReactNode {
  const view = useView(puzzle);
  return (
    <div className="share-preview card">
      <view.Thumb puzzle={puzzle} position={positionAfter(puzzle, moves, moves.length)} />
      <div>
        <h3>{usePuzzleTitle(puzzle)}</h3>
        <p className="soft">{children}</p>
      </div>
    </div>
  );
}
