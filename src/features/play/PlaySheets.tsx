import { lazy, type ReactNode } from 'react';
import { useSession } from '../../session/context';
import { borrow } from '../../session/games';
import { Sheets } from '../../shell/Sheets';
import type { Sheet } from './SidePanel';

const MoreDialog = lazy(() => import('./MoreDialog'));
const PasteDialog = lazy(() => import('../paste/PasteDialog'));
const ShareDialog = lazy(() => import('../share/ShareDialog'));
const KeysDialog = lazy(() => import('./KeysDialog'));
const ChartDialog = lazy(() => import('./review/ChartDialog'));

interface Props {
  readonly open: Sheet | null;
  readonly hasTools: boolean;
  readonly hasSidePanel: boolean;
  readonly onOpen: (sheet: Sheet | null) => void;
}

export function PlaySheets({ open, hasTools, hasSidePanel, onOpen }: Props): ReactNode {
  const session = useSession();
  const close = (): void => onOpen(null);
  const sheets: Record<Sheet, ReactNode> = {
    more: <MoreDialog {...{ hasTools, hasSidePanel, onOpen }} />,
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
