import { memo, type ReactNode } from 'react';
import type { Puzzle } from '../../core/puzzle';
import { useView } from '../../shell/usePuzzle';
import { positionOf } from './surveyed';
import type { Tree } from './tree';

export interface NodeProps {
  readonly puzzle: Puzzle;
  readonly tree: Tree;
  readonly node: number;
}

export const NodeThumb = memo(function NodeThumb({ puzzle, tree, node }: NodeProps): ReactNode {
  const view = useView(puzzle);
  return <view.Thumb puzzle={puzzle} position={positionOf(tree, node)} />;
});
