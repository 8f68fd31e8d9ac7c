import { type ReactNode, use } from 'react';
import { VIEWS } from '../../families/views';
import { useSession } from '../../session/context';
import { useNarrator } from '../../shell/usePuzzle';
import { useLiveBoard } from './useLiveBoard';

/** The family's picture of the player's own path, beside the board. */
export default function SketchPanel(): ReactNode {
  const { puzzle } = useSession().state;
  const { Sketch } = use(VIEWS[puzzle.family].hand());
  const narrator = useNarrator(puzzle);
  const board = useLiveBoard();
  return Sketch && <Sketch puzzle={puzzle} narrator={narrator} board={board} />;
}
