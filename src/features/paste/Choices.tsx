import { type ReactNode, useEffect, useRef } from 'react';
import { formatMoves, positionAfter } from '../../core/moves';
import { type Puzzle, sameMove } from '../../core/puzzle';
import type { Route } from '../../reader/route';
import { useNarrator } from '../../shell/usePuzzle';
import { useWords } from '../../ui/preferences';
import { PASTE_WORDS } from './words';

interface Props {
  readonly puzzle: Puzzle;
  readonly routes: readonly Route[];
  /** True once "Check route" has been pressed, so that the press leads the player to this question. */
  readonly takesFocus: boolean;
  readonly onChoose: (route: Route) => void;
}

/** Asks which of several equally good readings is meant, showing each by the move at which they part. */
export function Choices({ puzzle, routes, takesFocus, onChoose }: Props): ReactNode {
  const words = useWords(PASTE_WORDS);
  const narrator = useNarrator(puzzle);
  const question = useRef<HTMLParagraphElement>(null);
  useEffect(() => void (takesFocus && question.current?.focus()), [takesFocus]);
  const parting = Math.max(
    0,
    routes[0].moves.findIndex((move, step) => routes.some(({ moves }) => !moves[step] || !sameMove(moves[step], move))),
  );

  function choice(route: Route): ReactNode {
    const { moves, ending } = route;
    const said = moves[parting] && narrator.proposal(positionAfter(puzzle, moves, parting), moves[parting]);
    return (
      <button key={formatMoves(moves)} type="button" className="button route-choice" onClick={() => onChoose(route)}>
        {said && words.sample(parting + 1, said)} <small className="soft">{words.endings[ending](moves.length)}</small>
      </button>
    );
  }

  return (
    <>
      <p ref={question} role="status" tabIndex={-1}>
        <b>{words.which}</b>
      </p>
      {routes.map(choice)}
    </>
  );
}
