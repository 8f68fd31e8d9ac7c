import { type ReactNode, useMemo } from 'react';
import { parseMoves, positionAfter } from '../../core/moves';
import type { Puzzle } from '../../core/puzzle';
import { puzzleOf } from '../../families';
import { useProgress, useSaved } from '../../save/progress';
import { isWonUnaided } from '../../session/savedGames';
import { useNarrator, useView } from '../../shell/usePuzzle';
import { Stars, UnaidedSeal } from '../../ui/Stars';

export function usePuzzleOf(id: string): Puzzle {
  return useMemo(() => puzzleOf(id), [id]);
}

/** How many moves into its game under way the player is; 0 with none. */
export function useMovesIn(id: string): number {
  return useSaved((save) => save.get('game', id)?.cursor ?? 0);
}

export function EarnedStars({ id, stars }: { readonly id: string; readonly stars?: number }): ReactNode {
  const save = useProgress();
  return (
    <span className="earnings">
      {isWonUnaided(save, id) && <UnaidedSeal />}
      <Stars count={stars ?? save.get('best', id)?.stars ?? 0} />
    </span>
  );
}

/** The puzzle as the player left it. */
export function Picture({ puzzle }: { readonly puzzle: Puzzle }): ReactNode {
  const view = useView(puzzle);
  const { moves = '', cursor = 0 } = useSaved((save) => save.get('game', puzzle.id)) ?? {};
  const position = useMemo(
    () => positionAfter(puzzle, parseMoves(puzzle, moves).moves, cursor),
    [puzzle, moves, cursor],
  );
  return (
    <div className="card-picture">
      <view.Thumb puzzle={puzzle} position={position} />
    </div>
  );
}

interface Props {
  readonly id: string;
  readonly href: string;
  readonly title: string;
  readonly note: string;
  readonly showsGoal?: boolean;
}

export function PuzzleCard({ id, href, title, note, showsGoal }: Props): ReactNode {
  const puzzle = usePuzzleOf(id);
  const narrator = useNarrator(puzzle);
  return (
    <a className="puzzle-card" href={href}>
      <Picture puzzle={puzzle} />
      <h3>{title}</h3>
      {showsGoal && <p>{narrator.goal}</p>}
      <p className="soft">
        <span>{note}</span> <EarnedStars id={id} />
      </p>
    </a>
  );
}
