import type { ReactNode } from 'react';

/** The tag on every control that limits a game to one star. The control itself says so in words. */
export function StarLimit(): ReactNode {
  return (
    <svg className="star-limit" viewBox="0 0 26 14" aria-hidden="true">
      <rect x="0.5" y="0.5" width="25" height="13" rx="6.5" />
      <path d="m6 4.8 2-1.3v7" />
      <path className="star" d="m17 2.6 1.4 2.9 3.1.4-2.3 2.2.6 3.1L17 9.7l-2.8 1.5.6-3.1-2.3-2.2 3.1-.4z" />
    </svg>
  );
}
