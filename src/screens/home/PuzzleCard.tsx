import { type ReactNode, useMemo } from 'react';
import { puzzleOf } from '../../families';
import { useSaved } from '../../store/progress';
import { useWords } from '../../ui/preferences';
import { Stars } from '../../ui/Stars';
import { links } from '../links';
import { useNarrator, usePuzzleTitle, useView } from '../usePuzzle';
import { HOME_WORDS } from './words';

export function EarnedStars({ id }: { readonly id: string }): ReactNode {
  return <Stars count={useSaved((save) => save.get('best', id)?.stars ?? 0)} />;
}

/** A level shows its best possible; any other puzzle, its goal. */
export function PuzzleCard({ id, best }: { readonly id: string; readonly best?: number }): ReactNode {
  const words = useWords(HOME_WORDS);
  const puzzle = useMemo(() => puzzleOf(id), [id]);
  const view = useView(puzzle);
  const narrator = useNarrator(puzzle);
  return (
    <a className="puzzle-card tile" href={links.play(id)} data-optimal={best}>
      <div className="card-picture">
        <view.Thumb puzzle={puzzle} position={puzzle.start} />
      </div>
      <h3>{usePuzzleTitle(puzzle)}</h3>
      <p className="soft">
        {best === undefined ? narrator.goal : words.best(best)} <EarnedStars id={id} />
      </p>
    </a>
  );
}
