import './qrCode.css';
import { correction, generate } from 'lean-qr';
import { toSvgPath } from 'lean-qr/extras/svg';
import { type CSSProperties, memo, type ReactNode } from 'react';

/** The scanner jsQR, which many web pages use, cannot read codes of this one size. The next size is used instead. */
const UNREADABLE = { version: 23, size: 109 };
const MARGIN = 4;

/** Encoding is slow, so it is done again only when the text changes. */
export const QrCode = memo(function QrCode({
  text,
  label,
}: {
  readonly text: string;
  readonly label: string;
}): ReactNode {
  const encode = (minVersion: number) => generate(text, { minCorrectionLevel: correction.L, minVersion });
  const smallest = encode(1);
  const code = smallest.size === UNREADABLE.size ? encode(UNREADABLE.version + 1) : smallest;
  const size = code.size + 2 * MARGIN;
  return (
    <svg
      className="qr"
      style={{ '--modules': size } as CSSProperties}
      viewBox={`${-MARGIN} ${-MARGIN} ${size} ${size}`}
      role="img"
      aria-label={label}
    >
      <path d={toSvgPath(code)} />
    </svg>
  );
});
