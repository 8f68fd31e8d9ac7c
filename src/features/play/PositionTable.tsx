import { type ReactNode, useDeferredValue } from 'react';
import { positionsAlong } from '../../core/moves';
import { usePlay, useSession } from '../../session/context';
import { lineOf } from '../../session/derived';
import { goToStep } from '../../session/stepping';
import { useView } from '../../shell/usePuzzle';
import { Paged } from '../../ui/Paged';
import { useWords } from '../../ui/preferences';
import { PLAY_WORDS } from './words';

interface Props {
  readonly story: ReactNode;
  readonly onPick?: () => void;
}

/** The table is drawn after the board, so that it never holds up a move. */
export function PositionTable({ story, onPick }: Props): ReactNode {
  const words = useWords(PLAY_WORDS);
  const state = useDeferredValue(usePlay((all) => all));
  const { puzzle } = state;
  const { moves, step: current } = lineOf(state);
  const isGame = state.mode.kind === 'game';
  // A replay gives nothing away: its rows appear as they are played.
  const count = 1 + (isGame ? moves.length : current);
  const view = useView(puzzle);
  const session = useSession();

  function pick(step: number): void {
    goToStep(session, step);
    onPick?.();
  }

  function rows(first: number, last: number): ReactNode {
    const positions = positionsAlong(puzzle, moves, first, last);
    return (
      <table>
        <caption className="spoken">{words.positions}</caption>
        <thead>
          <tr>
            <th>
              <span className="spoken">{words.step}</span>
            </th>
            <th>
              <span className="spoken">{words.position}</span>
              <span aria-hidden="true">
                <view.Heading puzzle={puzzle} />
              </span>
            </th>
          </tr>
        </thead>
        <tbody>
          {positions.map((position, row) => {
            const step = first + row;
            const when = step === current ? 'now' : step < current ? 'past' : 'ahead';
            const isFilled = isGame && state.timeline.game.filled?.includes(step);
            // The whole row takes a click; its button is there for the keyboard.
            return (
              <tr key={step} className={when} aria-current={when === 'now'} onClick={() => pick(step)}>
                <th scope="row">
                  <button type="button" aria-label={words.goToStep(step)}>
                    {step}
                    {isFilled && <span title={words.filledIn}>∗</span>}
                  </button>
                </th>
                <td>
                  <span className="spoken">
                    {puzzle.format(position)} {isFilled && words.filledIn}
                  </span>
                  <div aria-hidden="true">
                    <view.Row puzzle={puzzle} position={position} before={positions[row - 1]} />
                  </div>
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    );
  }

  return (
    <Paged className="positions" count={count} current={current} before={story}>
      {rows}
    </Paged>
  );
}
