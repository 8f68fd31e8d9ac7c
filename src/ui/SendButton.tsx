import type { ReactNode } from 'react';
import { Button } from './Button';

/** Opens the system's share sheet. Where there is none, it is not shown. */
export function SendButton({ label, what }: { readonly label: string; readonly what: ShareData }): ReactNode {
  if (!('share' in navigator)) return null;
  // It rejects when the player closes the sheet, which is no fault.
  return <Button label={label} icon="share" tone="primary" onClick={() => navigator.share(what).catch(() => {})} />;
}
