import type { ReactNode } from 'react';
import { links } from '../../address/links';
import type { Level } from '../../core/level';
import { usePuzzleTitle, useView } from '../../shell/usePuzzle';
import { Board } from '../../ui/board/Board';
import { useWords } from '../../ui/preferences';
import { useMediaQuery } from '../../ui/useMediaQuery';
import { EarnedStars, PuzzleCard, usePuzzleOf } from './PuzzleCard';
import { HOME_WORDS } from './words';

/** A famous puzzle: its whole scene where there is room, and a card on a phone. */
export function Showpiece({ level: { id, best } }: { readonly level: Level }): ReactNode {
  const note = useWords(HOME_WORDS).best(best);
  const puzzle = usePuzzleOf(id);
  const view = useView(puzzle);
  const title = usePuzzleTitle(puzzle);
  if (!useMediaQuery('(width >= 720px)')) return <PuzzleCard id={id} best={best} note={note} />;
  return (
    <a className="showpiece tile" href={links.play(id)} data-optimal={best}>
      <div className="showpiece-picture" aria-hidden="true">
        <Board view={view} puzzle={puzzle} position={puzzle.start} />
      </div>
      <h2>{title}</h2>
      <span className="soft">{note}</span>
      <EarnedStars id={id} />
    </a>
  );
}
