import { type ReactNode, type Ref, useMemo } from 'react';
import { positionsAlong } from '../../../core/moves';
import { legalMoves } from '../../../core/puzzle';
import type { SketchProps } from '../../../ui/lesson/familyLessons';
import { tableOf } from '../methods/table';
import type { PourPuzzle } from '../rules/puzzle';
import { BilliardTable } from './BilliardTable';

type Props = SketchProps<PourPuzzle> & { readonly ref?: Ref<SVGSVGElement> };

/** The billiard table with the player's own path. It tells nothing of which pour is best. */
export function Sketch({ puzzle, narrator, board, ref }: Props): ReactNode {
  const table = useMemo(() => tableOf(puzzle), [puzzle]);
  if (!table) return null;
  const { moves, position } = board;
  const ways = legalMoves(puzzle, position).map((move) => ({
    to: puzzle.apply(position, move),
    label: narrator.proposal(position, move),
    onChoose: () => board.play(move),
  }));
  const path = positionsAlong(puzzle, moves);
  return <BilliardTable {...{ ref, puzzle, table, path, ways }} label={narrator.sketch ?? ''} />;
}
