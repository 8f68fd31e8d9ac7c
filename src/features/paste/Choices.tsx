import type { ReactNode } from 'react';
import { formatMoves, positionAfter } from '../../core/moves';
import { type Puzzle, sameMove } from '../../core/puzzle';
import { sentences } from '../../i18n/phrases';
import type { Route } from '../../reader/route';
import { useNarrator } from '../../shell/usePuzzle';
import { usePreferences, useWords } from '../../ui/preferences';
import { PASTE_WORDS } from './words';

interface Props {
  readonly puzzle: Puzzle;
  readonly routes: readonly Route[];
  readonly onChoose: (route: Route) => void;
}

/** Asks which of several equally good readings is meant, showing each by the move at which they part. */
export function Choices({ puzzle, routes, onChoose }: Props): ReactNode {
  const words = useWords(PASTE_WORDS);
  const { language } = usePreferences();
  const narrator = useNarrator(puzzle);
  const parting = Math.max(
    0,
    routes[0].moves.findIndex((move, step) => routes.some(({ moves }) => !moves[step] || !sameMove(moves[step], move))),
  );

  function describe({ moves, ending }: Route): string {
    const move = moves.at(parting);
    const sample = move && words.sample(parting + 1, narrator.proposal(positionAfter(puzzle, moves, parting), move));
    return sentences(language, sample ?? false, words.endings[ending](moves.length));
  }

  return (
    <>
      <p role="status">
        <b>{words.which}</b>
      </p>
      {routes.map((route) => (
        <button
          key={formatMoves(route.moves)}
          type="button"
          className="button route-choice"
          onClick={() => onChoose(route)}
        >
          <span>{sentences(language, words.ways[route.way], route.isUpward && words.upward)}</span>
          <small>{describe(route)}</small>
        </button>
      ))}
    </>
  );
}
