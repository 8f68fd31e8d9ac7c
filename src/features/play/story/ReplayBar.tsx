import './replay.css';
import { type ReactNode, useEffect, useRef } from 'react';
import { usePlay, useSession } from '../../../session/context';
import { isWon } from '../../../session/derived';
import { takeOver, watch, watchFromHere } from '../../../session/replay';
import type { Replay } from '../../../session/state';
import { backToGame, goToStep } from '../../../session/stepping';
import { useView } from '../../../shell/usePuzzle';
import { Button } from '../../../ui/Button';
import { usePreferences, useWords } from '../../../ui/preferences';
import { PlayButtons, type Playback, SpeedButton } from '../../../ui/Transport';
import { PLAY_WORDS } from '../words';
import { stayOf } from './pace';
import { StageSlider } from './StageSlider';
import { STORY_WORDS } from './words';

export function ReplayBar({ speed, onSpeed }: Pick<Playback, 'speed' | 'onSpeed'>): ReactNode {
  const words = useWords(STORY_WORDS);
  const playWords = useWords(PLAY_WORDS);
  const { tempo } = usePreferences();
  const session = useSession();
  const replay = usePlay((state) => state.mode);
  const view = useView(session.state.puzzle);
  const playButton = useRef<HTMLButtonElement>(null);
  useEffect(() => playButton.current?.focus({ preventScroll: true }), []);
  if (replay.kind !== 'replay') return null;

  const playback: Playback = {
    step: replay.step,
    last: replay.moves.length,
    playing: replay.playing,
    // Without animation the words still need their time.
    stepMs: stayOf(replay, view.moveMs * (tempo || 1)),
    speed,
    onSpeed,
    onGo: (wanted, playsOn) => goToStep(session, wanted, playsOn),
  };
  return (
    <div className="replay-bar">
      <div className="replay-track">
        <OtherSource shown={replay.source} />
        <StageSlider story={replay.story} playback={playback} />
      </div>
      <div className="replay-buttons">
        <Button label={playWords.takeOver} tone="quiet" className="take-over" onClick={() => takeOver(session)} />
        <PlayButtons {...playback} playRef={playButton} />
        <SpeedButton {...playback} />
        <Button label={words.close} icon="close" iconOnly onClick={() => backToGame(session)} />
      </div>
    </div>
  );
}

/** A player who is in the middle of a game can watch it finished, and go back to the solution from the start. */
function OtherSource({ shown }: { readonly shown: Replay['source'] }): ReactNode {
  const words = useWords(STORY_WORDS);
  const session = useSession();
  const isUnderWay = usePlay((state) => state.timeline.game.cursor > 0 && !isWon(state));
  if (!isUnderWay || shown === 'link') return null;
  const [label, start] = shown === 'game' ? [words.fromStart, watch] : [words.fromHere, watchFromHere];
  return <Button label={label} tone="quiet" guarded onClick={() => start(session)} />;
}
