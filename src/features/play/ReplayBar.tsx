import { type ReactNode, useEffect, useRef } from 'react';
import { movesMade } from '../../core/game';
import { levelOf } from '../../levels';
import { usePlay, useSession } from '../../session/context';
import { takeOver, watch, watchHistoric } from '../../session/replay';
import type { Replay } from '../../session/state';
import { backToGame, goToStep } from '../../session/stepping';
import { useView } from '../../shell/usePuzzle';
import { Button } from '../../ui/Button';
import { usePreferences, useWords } from '../../ui/preferences';
import { Transport } from '../../ui/Transport';
import { PLAY_WORDS } from './words';

const FIRST_STEP_MS = 450;
const REST_MS = 120;

interface Props {
  readonly speed: number;
  readonly onSpeed: (speed: number) => void;
}

export function ReplayBar({ speed, onSpeed }: Props): ReactNode {
  const words = useWords(PLAY_WORDS);
  const { tempo } = usePreferences();
  const session = useSession();
  const replay = usePlay((state) => state.mode);
  const view = useView(session.state.puzzle);
  const playButton = useRef<HTMLButtonElement>(null);
  useEffect(() => playButton.current?.focus({ preventScroll: true }), []);
  if (replay.kind !== 'replay') return null;

  const { step, moves, playing } = replay;
  return (
    <div className="replay-bar">
      <Transport
        {...{ step, playing, speed, onSpeed }}
        last={moves.length}
        stepMs={step === 0 ? FIRST_STEP_MS : view.moveMs * (tempo || 0.6) + REST_MS}
        playRef={playButton}
        onGo={(wanted, playsOn) => goToStep(session, wanted, playsOn)}
      />
      <Source opening={replay.opening} caption={replay.caption} />
      <Button label={words.takeOver} tone="accent" onClick={() => takeOver(session)} />
      <Button label={words.closeReplay} icon="close" iconOnly onClick={() => backToGame(session)} />
    </div>
  );
}

function Source({ opening, caption }: Pick<Replay, 'opening' | 'caption'>): ReactNode {
  const words = useWords(PLAY_WORDS);
  const { language } = usePreferences();
  const session = useSession();
  const { puzzle } = session.state;
  const { game } = session.state.timeline;
  const fromHere = { opening: movesMade(game), step: game.cursor };
  const sources = [
    { label: words.fromStart, isShown: opening === 0, start: () => watch(session) },
    ...(game.cursor === 0 ? [] : [{ label: words.fromHere, isShown: !caption, start: () => watch(session, fromHere) }]),
    ...(levelOf(puzzle.id)?.routes ?? []).map((route) => ({
      label: route.caption[language][0],
      isShown: caption === route.caption,
      start: () => watchHistoric(session, route),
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
