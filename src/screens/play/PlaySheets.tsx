import { lazy, type ReactNode } from 'react';
import { useSession } from '../../store/session/context';
import { borrow } from '../../store/session/games';
import { Dialog } from '../../ui/Dialog';
import { useWords } from '../../ui/preferences';
import { Sheets } from '../shell/Sheets';
import { SidePanel, type Tool } from './SidePanel';
import { PLAY_WORDS } from './words';

const PasteDialog = lazy(() => import('../paste/PasteDialog'));
const ShareDialog = lazy(() => import('./dialogs/ShareDialog'));
const KeysDialog = lazy(() => import('./dialogs/KeysDialog'));
const ChartDialog = lazy(() => import('./review/ChartDialog'));

/** `more` and `chart` hold what a wide screen has room for beside the board. */
export type Sheet = Tool | 'more' | 'chart';

interface Props {
  readonly open: Sheet | null;
  readonly hasTools: boolean;
  readonly onOpen: (sheet: Sheet | null) => void;
}

export function PlaySheets({ open, hasTools, onOpen }: Props): ReactNode {
  const words = useWords(PLAY_WORDS);
  const session = useSession();
  const close = (): void => onOpen(null);
  const sheets: Record<Sheet, ReactNode> = {
    more: (
      <Dialog title={words.more} onClose={close}>
        <SidePanel hasTools={hasTools} onOpen={onOpen} onDone={close} />
      </Dialog>
    ),
    paste: (
      <PasteDialog
        puzzle={session.state.puzzle}
        onRoute={({ moves, filled, ending }) =>
          borrow(session, { moves, cursor: moves.length, filled }, { hadMore: ending === 'pastGoal' })
        }
        onClose={close}
      />
    ),
    share: <ShareDialog onClose={close} />,
    keys: <KeysDialog onClose={close} />,
    chart: <ChartDialog onClose={close} />,
  };
  return (
    <Sheets open={open} onClose={close}>
      {open && sheets[open]}
    </Sheets>
  );
}
