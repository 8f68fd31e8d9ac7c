import './play.css';
import { lazy, type ReactNode, Suspense, useDeferredValue, useLayoutEffect, useMemo, useState } from 'react';
import { puzzleOf } from '../../families';
import { borrow, borrowFromLink, openPuzzle, resumeOwnGame } from '../../store/play/session';
import { usePlay } from '../../store/play/state';
import { Dialog } from '../../ui/Dialog';
import { useWords } from '../../ui/preferences';
import { useMediaQuery } from '../../ui/useMediaQuery';
import { Title } from '../shell/Title';
import { useNarrator, usePuzzleTitle } from '../usePuzzle';
import { Controls } from './Controls';
import { GameBoard } from './GameBoard';
import { Message } from './Message';
import { ReplayBar } from './ReplayBar';
import { Score } from './Score';
import { type PlayDialog, SidePanel } from './SidePanel';
import { useShortcuts } from './useShortcuts';
import { PLAY_WORDS } from './words';

const ReviewPanel = lazy(() => import('./review/ReviewPanel'));
const DIALOGS = {
  paste: lazy(() => import('../paste/PasteDialog')),
  share: lazy(() => import('./dialogs/ShareDialog')),
  keys: lazy(() => import('./dialogs/KeysDialog')),
};

interface Props {
  readonly id: string;
  /** The moves that the address carries, if any. */
  readonly movesText: string;
}

export function PlayScreen({ id, movesText }: Props): ReactNode {
  const puzzle = useMemo(() => puzzleOf(id), [id]);
  const isOpen = usePlay((state) => state.puzzle === puzzle);
  useLayoutEffect(() => openPuzzle(puzzle), [puzzle]);
  useLayoutEffect(() => {
    if (movesText) borrowFromLink(movesText);
    else if (usePlay.getState().game.standing === 'borrowed') resumeOwnGame();
  }, [movesText]);
  // The boundary is inside, so that the solver starts while the board's pictures load.
  return <Suspense>{isOpen && <Table />}</Suspense>;
}

function Table(): ReactNode {
  const words = useWords(PLAY_WORDS);
  const puzzle = usePlay((state) => state.puzzle);
  // Swapping the controls is the heaviest drawing on this screen, so React may spread it over several tasks.
  const mode = useDeferredValue(usePlay((state) => state.aside?.kind ?? 'game'));
  const narrator = useNarrator(puzzle);
  const isRoomy = useMediaQuery('(width >= 900px) and (height >= 520px)');
  const [dialog, setDialog] = useState<PlayDialog | 'more' | null>(null);
  const [speed, setSpeed] = useState(1);
  useShortcuts(() => setDialog('keys'));

  const close = (): void => setDialog(null);
  const OpenDialog = dialog && dialog !== 'more' && DIALOGS[dialog];
  return (
    <main className={`play ${mode}`}>
      <div className="play-title">
        <Title text={usePuzzleTitle(puzzle)} />
        <p>
          <b>{narrator.goal}</b> <span className="soft">{narrator.rules}</span>
        </p>
      </div>
      <Score />
      <GameBoard speed={mode === 'replay' ? speed : 1} />
      <Message tellsStory={!isRoomy} />
      {mode === 'game' && <Controls onMore={isRoomy ? null : () => setDialog('more')} />}
      {mode === 'replay' && <ReplayBar speed={speed} onSpeed={setSpeed} />}
      <Suspense>{mode === 'review' && <ReviewPanel />}</Suspense>
      {isRoomy && mode !== 'review' && <SidePanel onOpen={setDialog} />}
      {!isRoomy && dialog === 'more' && (
        <Dialog title={words.more} onClose={close}>
          <SidePanel onOpen={setDialog} onDone={close} />
        </Dialog>
      )}
      <Suspense>{OpenDialog && <OpenDialog puzzle={puzzle} onRoute={borrow} onClose={close} />}</Suspense>
    </main>
  );
}
