import './play.css';
import { lazy, type ReactNode, Suspense, useDeferredValue, useRef, useState } from 'react';
import { useSetting } from '../../save/progress';
import { SessionContext, usePlay } from '../../session/context';
import type { Session } from '../../session/session';
import { BackLink, type WayBack } from '../../shell/BackLink';
import { SettingsButton } from '../../shell/SettingsButton';
import { useSheet } from '../../shell/Sheets';
import { Title } from '../../shell/Title';
import { useNarrator } from '../../shell/usePuzzle';
import { useDoubleTapGuard } from '../../ui/doubleTap';
import { useMediaQuery } from '../../ui/useMediaQuery';
import { Controls } from './Controls';
import { GameBoard } from './GameBoard';
import { PlaySheets, type Sheet } from './PlaySheets';
import { Score } from './Score';
import { SidePanel } from './SidePanel';
import { Status } from './Status';
import { useFocusKeeper } from './useFocusKeeper';
import { useShortcuts } from './useShortcuts';

const SketchPanel = lazy(() => import('./teaching/SketchPanel'));
const ReplayBar = lazy(() => import('./ReplayBar'));
const ReviewBar = lazy(() => import('./review/ReviewBar'));
const ReviewPanel = lazy(() => import('./review/ReviewPanel'));

interface Props {
  readonly title: string;
  readonly back: WayBack;
  /** Whether the puzzle can be shared, edited or given a pasted route from here. */
  readonly hasTools: boolean;
  /** The one button that the result offers. */
  readonly onward: ReactNode;
  /** A second one, which takes the coach's place once the game is won. */
  readonly afterWin?: ReactNode;
  readonly underTask?: ReactNode;
}

/** The whole screen for one session. The board keeps its frame; all that changes has the dock beside or below it. */
export function PlayTable({ session, ...props }: Props & { readonly session: Session }): ReactNode {
  return (
    <SessionContext value={session}>
      <Table {...props} />
    </SessionContext>
  );
}

function Table({ title, back, hasTools, onward, afterWin, underTask }: Props): ReactNode {
  const narrator = useNarrator(usePlay((state) => state.puzzle));
  const mode = usePlay(({ mode: { kind } }) => (kind === 'quiz' ? 'review' : kind));
  const showsSketch = useSetting('sketch') && narrator.sketch !== null;
  const isRoomy = useMediaQuery('(width >= 900px) and (height >= 520px)');
  // The side panel waits for a second pass, so that the board appears sooner.
  const isBoardDrawn = useDeferredValue(true, false);
  const [sheet, setSheet] = useSheet<Sheet>();
  const [speed, setSpeed] = useState(1);
  const ref = useRef<HTMLElement>(null);
  useShortcuts(() => setSheet('keys'));
  useFocusKeeper(ref, mode);
  const dock = useRef<HTMLDivElement>(null);
  useDoubleTapGuard(
    dock,
    usePlay((state) => state.mode.kind),
  );

  return (
    <main ref={ref} className="play">
      <div className="head-room">
        <div className="play-head">
          <BackLink {...back} />
          <Title text={title} />
          <Score />
          <SettingsButton />
        </div>
      </div>
      <p className="task">
        <b>{narrator.goal}</b> <span className="soft">{narrator.rules}</span>
        {underTask}
      </p>
      <div className="boards">
        <GameBoard speed={mode === 'replay' ? speed : 1} />
        {showsSketch && (
          <div className="sketch">
            <Suspense>
              <SketchPanel />
            </Suspense>
          </div>
        )}
      </div>
      <div ref={dock} className="dock">
        <Status tellsStory={!isRoomy} onward={onward} />
        {mode === 'game' && <Controls afterWin={afterWin} onMore={isRoomy ? null : () => setSheet('more')} />}
        <Suspense>
          {mode === 'replay' && <ReplayBar speed={speed} onSpeed={setSpeed} />}
          {mode === 'review' && <ReviewBar onChart={isRoomy ? null : () => setSheet('chart')} />}
        </Suspense>
      </div>
      {isRoomy && isBoardDrawn && mode !== 'review' && <SidePanel hasTools={hasTools} onOpen={setSheet} />}
      <Suspense>{isRoomy && mode === 'review' && <ReviewPanel />}</Suspense>
      <PlaySheets open={sheet} hasTools={hasTools} onOpen={setSheet} />
    </main>
  );
}
