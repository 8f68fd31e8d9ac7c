import './play.css';
import { type ComponentProps, lazy, type ReactNode, Suspense, useDeferredValue, useRef, useState } from 'react';
import { useSetting } from '../../save/progress';
import { SessionContext, usePlay, useSession } from '../../session/context';
import { showsResult } from '../../session/derived';
import { borrow } from '../../session/games';
import type { Session } from '../../session/session';
import { backToGame } from '../../session/stepping';
import { BackLink, type WayBack } from '../../shell/BackLink';
import { SettingsButton } from '../../shell/SettingsButton';
import { Sheets, useSheet } from '../../shell/Sheets';
import { Title } from '../../shell/Title';
import { useNarrator, usePuzzleTask } from '../../shell/usePuzzle';
import { Button } from '../../ui/Button';
import { useCloseOnBack } from '../../ui/closeOnBack';
import { useDoubleTapGuard } from '../../ui/doubleTap';
import { useWords } from '../../ui/preferences';
import { useMediaQuery } from '../../ui/useMediaQuery';
import { Controls } from './Controls';
import { GameBoard } from './GameBoard';
import { Result, type ResultProps } from './result/Result';
import { Score } from './Score';
import { type Sheet, SidePanel } from './SidePanel';
import { Status } from './Status';
import { useReturnToEnding } from './story/keptEnding';
import { ReplayBar } from './story/ReplayBar';
import { useFocusKeeper } from './useFocusKeeper';
import { usePrice } from './usePrice';
import { useShortcuts } from './useShortcuts';
import { PLAY_WORDS } from './words';

const SketchPanel = lazy(() => import('./teaching/SketchPanel'));
const MoreDialog = lazy(() => import('./MoreDialog'));
const PasteDialog = lazy(() => import('../paste/PasteDialog'));
const ShareDialog = lazy(() => import('../share/ShareDialog'));
const KeysDialog = lazy(() => import('./KeysDialog'));
const ReviewBar = lazy(() => import('./review/ReviewBar'));
const ReviewPanel = lazy(() => import('./review/ReviewPanel'));

interface Props extends ResultProps {
  readonly title: string;
  readonly back: WayBack;
  /** Whether the puzzle can be shared, edited or given a pasted route from here. */
  readonly hasTools: boolean;
  /** The address itself asks for a replay or a review, so Back leaves the screen and does not just close that. */
  readonly backLeaves?: boolean;
  readonly underTask?: ReactNode;
  /** The address to share the puzzle by, where that is not its own. */
  readonly puzzleLink?: string;
  /** A button that stands under the message until a move is made. */
  readonly offer?: ReactNode;
  /** Takes the place of the message and the controls, until the player has answered it. */
  readonly question?: ReactNode;
}

/** The whole screen for one session. The board never changes its size, since messages and controls have a fixed area. */
export function PlayTable({ session, ...props }: Props & { readonly session: Session }): ReactNode {
  return (
    <SessionContext value={session}>
      <Table {...props} />
    </SessionContext>
  );
}

function Table({
  title,
  back,
  hasTools,
  backLeaves,
  underTask,
  puzzleLink,
  offer,
  question,
  ...result
}: Props): ReactNode {
  const session = useSession();
  const narrator = useNarrator(session.state.puzzle);
  const task = usePuzzleTask(session.state.puzzle);
  const mode = usePlay((state) => state.mode.kind);
  const hasResult = usePlay(showsResult);
  const words = useWords(PLAY_WORDS);
  const isReview = mode === 'review' || mode === 'quiz';
  const showsSketch = useSetting('sketch') && narrator.sketch !== null;
  const hasSidePanel = useMediaQuery('(width >= 900px) and (height >= 520px)');
  // The side panel waits for a second pass, so that the board appears sooner.
  const isBoardDrawn = useDeferredValue(true, false);
  const [sheet, setSheet] = useSheet<Sheet>();
  const close = (): void => setSheet(null);
  // A side panel has these two buttons itself.
  const onShare = hasTools && !hasSidePanel ? () => setSheet('share') : undefined;
  const onMore = hasSidePanel ? null : () => setSheet('more');
  const [speed, setSpeed] = useState(1);
  const screen = useRef<HTMLElement>(null);
  const dock = useRef<HTMLDivElement>(null);
  useShortcuts(() => setSheet('keys'));
  useReturnToEnding(session);
  useCloseOnBack(mode !== 'game' && !backLeaves, () => backToGame(session));
  useFocusKeeper(screen, isReview ? 'review' : mode);
  useDoubleTapGuard(dock, `${mode} ${hasResult && !hasSidePanel}`);

  return (
    <main ref={screen} className="play">
      <div className="play-head">
        <BackLink {...back} />
        <Title text={title} />
        <Score />
        {mode === 'replay' && onShare && (
          <Button label={words.share} icon="share" iconOnly tone="quiet" opens="share" onClick={onShare} />
        )}
        <SettingsButton />
      </div>
      <p className="goal">{task}</p>
      {underTask && <p className="task">{underTask}</p>}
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
        {question || <Status offer={offer} />}
        {mode === 'game' && !question && !(hasResult && onMore) && <Controls onMore={onMore} />}
        {onMore && <Result {...result} {...{ onShare, onMore }} />}
        {mode === 'replay' && <ReplayBar speed={speed} onSpeed={setSpeed} />}
        <Suspense>{isReview && <ReviewBar hasChart={!hasSidePanel} />}</Suspense>
      </div>
      {hasSidePanel && isBoardDrawn && !isReview && (
        <SidePanel hasTools={hasTools} onOpen={setSheet}>
          <Result {...result} />
        </SidePanel>
      )}
      <Suspense>{hasSidePanel && isReview && <ReviewPanel />}</Suspense>
      <Sheets open={sheet} onClose={close}>
        {sheet === 'more' && <MoreDialog {...{ hasTools, hasSidePanel }} onOpen={setSheet} />}
        {sheet === 'share' && <ShareSheet puzzleLink={puzzleLink} onClose={close} />}
        {sheet === 'keys' && <KeysDialog onClose={close} />}
        {sheet === 'paste' && (
          <PasteDialog
            puzzle={session.state.puzzle}
            onRoute={({ moves, filled, ending }) =>
              borrow(session, { moves, cursor: moves.length, filled }, { hadMore: ending === 'pastGoal' })
            }
            onClose={close}
          />
        )}
      </Sheets>
    </main>
  );
}

/** Reads what help costs here and not in `Table`, all of which would otherwise be redrawn for the first hint. */
function ShareSheet(props: ComponentProps<typeof ShareDialog>): ReactNode {
  return <ShareDialog {...props} price={usePrice()} />;
}
