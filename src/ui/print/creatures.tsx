import type { ReactNode } from 'react';
import { INK } from './inks';
import { At, Line, type Placed } from './strokes';

/** A walker in a straw hat, 40 tall. */
export function Traveller({ coat = INK.indigo, ...place }: Placed & { readonly coat?: string }): ReactNode {
  return (
    <At {...place}>
      <Line d="M-2-10l-4 9h3M3-10l2 9h3M12-28l2 28" width={1.7} />
      <path d="M-6-29q-8 1-7 11l8 2z" fill={INK.orange} />
      <circle cx="2" cy="-31" r="4" fill={INK.sand} />
      <path d="M-4-28h8l8 7-2 3-4-2 2 11H-8z" fill={coat} />
      <path d="M-11-31Q-4-39 1-41q6 2 13 8z" fill={INK.yellow} />
    </At>
  );
}

/** A frog on its pad, as seen from the road. */
export function FarFrog({ black, ...place }: Placed & { readonly black?: boolean }): ReactNode {
  const skin = black ? INK.tile : INK.white;
  return (
    <At {...place}>
      <path d="M2 1l7 5A19 6 0 1 1 14 4z" fill={INK.leaf} strokeWidth="0.6" />
      <path d="M-11 0q-3-12 9-17 5-4 10-1 5 3 3 6L6-7l2 7z" fill={skin} />
      <path d="M-11 0q-2-8 5-8t4 6l3 2z" fill={skin} />
      <circle cx="3" cy="-18" r="3.4" fill={INK.yellow} />
      <Line d="M3.5-18h.1" width={2.6} />
    </At>
  );
}

export function Crane(place: Placed): ReactNode {
  return (
    <At {...place}>
      <Line d="M-1 0v-20M4 0l1-10-2-10M14-52l10 3" width={1.1} />
      <path d="M-12-28q-8 4-9 13 8-1 13-5z" fill={INK.key} />
      <path d="M-15-22q4-14 18-11 7-1 4-9-3-11 4-13 5 0 4 5-5 0-3 7 4 14-4 21-10 6-23 0z" fill={INK.white} />
      <Line d="M11-55h1" ink={INK.red} width={2.6} />
    </At>
  );
}

export function Geese(place: Placed): ReactNode {
  const wings = 'q5-5 9 1 3-8 10-7';
  return (
    <At {...place}>
      <Line d={`M0 0${wings}M22-12${wings}M46-20${wings}M26 12${wings}M54 20${wings}`} width={1.5} />
    </At>
  );
}

export function Cow(place: Placed): ReactNode {
  return (
    <At {...place}>
      <Line d="M-26-34q-7 8-5 22M24-44l-2-6M32-44l2-6" width={1.6} />
      <path d="M-26 0v-30q0-10 12-10h32q6 0 6 10L21 0h-5l-1-15h-31L-21 0z" fill={INK.white} />
      <path d="M-20-39q-4 14 6 15t8-16zM4-16q-6-14 5-15t6 15z" fill={INK.tile} stroke="none" />
      <path d="M21-43q7-4 14 0l3 14q-7 7-14 0zM21-42l-7-1 6 5M35-42l7-2-6 6" fill={INK.white} />
      <ellipse cx="31" cy="-28" rx="7" ry="4.5" fill={INK.blossom} />
      <Line d="M26-37h.1M33-37h.1" width={2} />
    </At>
  );
}
