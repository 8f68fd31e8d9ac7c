import { type ReactNode, use } from 'react';
import { FAMILY_UI } from '../../../families/ui';
import { useSession } from '../../../session/context';
import { useNarrator } from '../../../shell/usePuzzle';
import { useLiveBoard } from './useLiveBoard';

/** The family's picture of the player's own path, beside the board. */
export default function SketchPanel(): ReactNode {
  const { puzzle } = useSession().state;
  const { lessons } = FAMILY_UI[puzzle.family];
  const Sketch = lessons && use(lessons()).Sketch;
  const narrator = useNarrator(puzzle);
  const board = useLiveBoard();
  return Sketch && <Sketch puzzle={puzzle} narrator={narrator} board={board} />;
}
