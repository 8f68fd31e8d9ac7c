import { type ReactNode, useEffect, useRef } from 'react';
import { movesMade } from '../../core/game';
import { parseMoves } from '../../core/moves';
import type { Puzzle } from '../../core/puzzle';
import { levelOf } from '../../levels';
import type { HistoricRoute } from '../../levels/level';
import { closeAside, FROM_THE_START, goToReplayStep, takeOver, watch } from '../../store/play/replay';
import { type Replay, usePlay } from '../../store/play/state';
import { Button } from '../../ui/Button';
import { usePreferences, useWords } from '../../ui/preferences';
import { Transport } from '../../ui/Transport';
import { useNarrator, useView } from '../usePuzzle';
import { PLAY_WORDS } from './words';

const FIRST_STEP_MS = 450;
const REST_MS = 120;

interface Props {
  readonly speed: number;
  readonly onSpeed: (speed: number) => void;
}

export function watchHistoric(puzzle: Puzzle, { moves, caption }: HistoricRoute): void {
  void watch({ opening: parseMoves(puzzle, moves).moves, step: 0, caption });
}

export function ReplayBar({ speed, onSpeed }: Props): ReactNode {
  const words = useWords(PLAY_WORDS);
  const { tempo } = usePreferences();
  const puzzle = usePlay((state) => state.puzzle);
  const replay = usePlay((state) => state.aside);
  const view = useView(puzzle);
  const playButton = useRef<HTMLButtonElement>(null);
  useEffect(() => playButton.current?.focus({ preventScroll: true }), []);
  if (replay?.kind !== 'replay') return null;

  const { step, moves, playing, milestones } = replay;
  return (
    <div className="controls replay-bar">
      <Stage replay={replay} />
      <Transport
        {...{ step, playing, speed, onSpeed }}
        last={moves.length}
        stepMs={step === 0 ? FIRST_STEP_MS : view.moveMs * (tempo || 0.6) + REST_MS}
        marks={milestones.map((milestone) => milestone.step)}
        playRef={playButton}
        onGo={goToReplayStep}
      />
      <div className="replay-ways">
        <Source replay={replay} />
        <Button label={words.takeOver} tone="accent" onClick={takeOver} />
        <Button label={words.closeReplay} icon="close" iconOnly onClick={closeAside} />
      </div>
    </div>
  );
}

/** The milestone that the replay is working towards. */
function Stage({ replay: { milestones, moves, step } }: { readonly replay: Replay }): ReactNode {
  const words = useWords(PLAY_WORDS);
  const narrator = useNarrator(usePlay((state) => state.puzzle));
  const passed = milestones.filter((milestone) => milestone.step < step).length;
  const next = milestones.at(passed);
  const clause = next ? narrator.milestone(next) : words.goalReached;
  return <p className="stage">{words.stage(passed + 1, milestones.length + 1, next?.step ?? moves.length, clause)}</p>;
}

function Source({ replay }: { readonly replay: Replay }): ReactNode {
  const words = useWords(PLAY_WORDS);
  const { language } = usePreferences();
  const puzzle = usePlay((state) => state.puzzle);
  const game = usePlay((state) => state.game);
  const fromHere = { opening: movesMade(game), step: game.cursor, caption: null };
  const sources = [
    { label: words.fromStart, isShown: replay.opening === 0, start: () => watch(FROM_THE_START) },
    ...(game.cursor === 0 ? [] : [{ label: words.fromHere, isShown: !replay.caption, start: () => watch(fromHere) }]),
    ...(levelOf(puzzle.id)?.routes ?? []).map((route) => ({
      label: route.caption[language][0],
      isShown: replay.caption === route.caption,
      start: () => watchHistoric(puzzle, route),
    })),
  ];
  if (sources.length === 1) return null;
  return (
    <select
      className="field"
      aria-label={words.source}
      value={sources.findIndex((source) => source.isShown)}
      onChange={(event) => sources[Number(event.target.value)].start()}
    >
      {sources.map(({ label }, index) => (
        <option key={label} value={index}>
          {label}
        </option>
      ))}
    </select>
  );
}
