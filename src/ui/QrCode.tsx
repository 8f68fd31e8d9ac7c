import './qrCode.css';
import { type CSSProperties, memo, type ReactNode } from 'react';
import { encode } from 'uqr';

/** The scanner jsQR, which many web pages use, cannot read codes of this one size. The next size is used instead. */
const UNREADABLE_VERSION = 23;

/** Encoding is slow, so it is done again only when the text changes. */
export const QrCode = memo(function QrCode({
  text,
  label,
}: {
  readonly text: string;
  readonly label: string;
}): ReactNode {
  const smallest = encode(text, { border: 4 });
  const { data, size } =
    smallest.version === UNREADABLE_VERSION
      ? encode(text, { border: 4, minVersion: UNREADABLE_VERSION + 1 })
      : smallest;
  const squares = data.flatMap((row, y) => row.flatMap((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : [])));
  return (
    <svg
      className="qr"
      style={{ '--modules': size } as CSSProperties}
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={label}
    >
      <path d={squares.join('')} />
    </svg>
  );
});
