import type { ReactNode } from 'react';
import { clamp } from '../../../core/numbers';
import { useWords } from '../../../ui/preferences';
import { QrCode } from '../../../ui/QrCode';
import { LONGEST_SET_QR } from '../links';
import { PRINT_WORDS } from './words';

/** The top of a printed page, with the QR code of `link` beside it if that fits in one. */
export function SheetHeader({ link, children }: { readonly link?: string; readonly children: ReactNode }): ReactNode {
  const { qr } = useWords(PRINT_WORDS);
  return (
    <header>
      <div>{children}</div>
      {link && link.length <= LONGEST_SET_QR && (
        // A longer link has finer squares, so it needs a larger picture.
        <figure style={{ width: `${clamp(1.7 * Math.sqrt(link.length), 26, 48)}mm` }}>
          <QrCode text={link} label={qr} />
        </figure>
      )}
    </header>
  );
}
