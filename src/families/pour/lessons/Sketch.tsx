import { type ReactNode, type Ref, useMemo } from 'react';
import { positionsAlong } from '../../../core/moves';
import { legalMoves } from '../../../core/puzzle';
import type { SketchProps } from '../../../ui/lesson/familyLessons';
import { tableOf } from '../methods/table';
import type { PourPuzzle } from '../rules/puzzle';
import { BilliardTable } from './BilliardTable';

/** The billiard table with the player's own path. It tells nothing of which pour is best. */
export function Sketch({
  puzzle,
  narrator,
  board,
  ref,
}: SketchProps<PourPuzzle> & { readonly ref?: Ref<SVGSVGElement> }): ReactNode {
  const table = useMemo(() => tableOf(puzzle), [puzzle]);
  if (!table) return null;
  const { moves, position } = board;
  const ways = legalMoves(puzzle, position).map((move) => ({
    to: puzzle.apply(position, move),
    label: narrator.proposal(position, move),
    onChoose: () => board.play(move),
  }));
  return (
    <BilliardTable
      ref={ref}
      puzzle={puzzle}
      table={table}
      label={narrator.sketch ?? ''}
      path={positionsAlong(puzzle, moves)}
      ways={ways}
    />
  );
}
