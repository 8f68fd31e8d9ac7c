import { AnimatePresence } from 'framer-motion';
import { type ReactNode, Suspense, startTransition, useState } from 'react';
import { useNotices } from '../save/progress';
import { useCloseOnBack } from '../ui/closeOnBack';
import { SafetyNet } from './SafetyNet';

/** Which sheet is open. Opening is a transition, because React delays by 300 ms whatever replaces a fallback. */
export function useSheet<Name extends string>(): [Name | null, (name: Name | null) => void] {
  const [open, setOpen] = useState<Name | null>(null);
  return [open, (name) => (name ? startTransition(() => setOpen(name)) : setOpen(null))];
}

interface Props {
  /** Names the sheet that is open, if any. */
  readonly open: string | null;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** Holds a dialog that loads when it is wanted, and that Back closes. If it cannot load, a notice says so. */
export function Sheets({ open, onClose, children }: Props): ReactNode {
  useCloseOnBack(open !== null, onClose);
  function giveUp(): void {
    useNotices.setState({ cannotLoad: true });
    onClose();
  }
  return (
    <Suspense>
      <AnimatePresence>
        {open && (
          <SafetyNet key={open} onFailure={giveUp}>
            {children}
          </SafetyNet>
        )}
      </AnimatePresence>
    </Suspense>
  );
}
