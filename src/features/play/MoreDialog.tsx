import type { ComponentProps, ReactNode } from 'react';
import { Dialog } from '../../ui/Dialog';
import { useWords } from '../../ui/preferences';
import { SidePanel } from './SidePanel';
import { PLAY_WORDS } from './words';

/** The side panel, on a screen with no room for it. */
export default function MoreDialog(props: Required<ComponentProps<typeof SidePanel>>): ReactNode {
  return (
    <Dialog title={useWords(PLAY_WORDS).more} onClose={props.onDone}>
      <SidePanel {...props} />
    </Dialog>
  );
}
