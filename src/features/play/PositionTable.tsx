import { Fragment, type ReactNode } from 'react';
import type { HistoricRoute } from '../../core/level';
import { positionsAlong } from '../../core/moves';
import { startOfStage, writtenSum } from '../../core/story';
import { levelOf } from '../../levels';
import { stageTitles } from '../../levels/stageTitles';
import { usePlay, useSession } from '../../session/context';
import { lineOf } from '../../session/derived';
import { watchHistoric } from '../../session/replay';
import { goToStep } from '../../session/stepping';
import { useView } from '../../shell/usePuzzle';
import { Button } from '../../ui/Button';
import { Paged } from '../../ui/Paged';
import { usePreferences, useWords } from '../../ui/preferences';
import { useWonStory } from './story/useWonStory';
import { usePrice } from './usePrice';
import { PLAY_WORDS } from './words';

/** The level's background, and the positions so far, by stage if they are a solution's. `onPick` lets a sheet close after a choice that changes the board. */
export function PositionTable({ onPick }: { readonly onPick?: () => void }): ReactNode {
  const { language } = usePreferences();
  const words = useWords(PLAY_WORDS);
  const puzzle = usePlay((state) => state.puzzle);
  const { moves, step: current } = usePlay(lineOf);
  const isGame = usePlay((state) => state.mode.kind === 'game');
  const filled = usePlay((state) => state.timeline.game.filled);
  // A replay gives nothing away: its rows appear as they are played.
  const count = 1 + (isGame ? moves.length : current);
  const view = useView(puzzle);
  const session = useSession();
  const level = session.policy.showsBest ? levelOf(puzzle.id) : undefined;
  const routes = (session.offers('replay') && level?.routes) || [];

  const price = usePrice();
  const wonStory = useWonStory();
  const story = usePlay(({ mode }) => (mode.kind === 'replay' ? mode.story : null)) ?? wonStory;

  /** The heading of the stage that begins with this move, if one does. */
  function stageRow(step: number): ReactNode {
    const index = story?.stages.findIndex((_, stage) => startOfStage(story, stage) === step - 1) ?? -1;
    if (!story || index < 0) return null;
    return (
      <tr className="stage-row">
        <th colSpan={2}>
          {stageTitles(puzzle, story, language)[index]} <b className="sum numeral">{writtenSum(story.stages[index])}</b>
        </th>
      </tr>
    );
  }

  function pick(step: number): void {
    goToStep(session, step);
    onPick?.();
  }

  function watch(route: HistoricRoute): void {
    void watchHistoric(session, route);
    onPick?.();
  }

  const background = level && (
    <div className="story">
      <p>{level.caption[language][1]}</p>
      {routes.map((route) => (
        <Button
          key={route.moves}
          label={route.caption[language][0]}
          icon="play"
          tone="quiet"
          price={price}
          onClick={() => watch(route)}
        />
      ))}
    </div>
  );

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
            const isFilled = isGame && filled?.includes(step);
            // The whole row takes a click; its button is there for the keyboard.
            return (
              <Fragment key={step}>
                {stageRow(step)}
                <tr
                  className={step > current ? 'ahead' : undefined}
                  aria-current={step === current}
                  onClick={() => pick(step)}
                >
                  <th scope="row">
                    <button type="button" className="step-button soft" aria-label={words.goToStep(step)}>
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
              </Fragment>
            );
          })}
        </tbody>
      </table>
    );
  }

  return (
    <Paged className="positions" count={count} current={current} before={background}>
      {rows}
    </Paged>
  );
}
