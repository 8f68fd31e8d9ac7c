import type { ReactNode } from 'react';
import { INK } from './inks';
import { At, Band, inLine, Line, type Placed, repeated, scatter } from './strokes';

const BOUGHS = [
  { x: -30, y: -48, scale: 0.95 },
  { x: 28, y: -60, scale: 1.05 },
  { x: -17, y: -77, scale: 0.9 },
  { x: 9, y: -95, scale: 0.85 },
];
const BOUGH = 'M-26 0q-2-8 7-9 2-8 12-6 7-7 15-1 10-2 12 7 8 1 6 9-26 6-52 0z';
const NEEDLES = repeated(inLine(4, { x: -15, y: -2 }, 10), 'l-4-5m4 5v-7m0 7l4-5');

export function Pine({ snowy, ...place }: Placed & { readonly snowy?: boolean }): ReactNode {
  return (
    <At {...place}>
      <Band d="M-2-38q-10-10-26-10M0-52q12-2 26-9M0-70l-16-7" ink={INK.bark} width={2.2} />
      <path d="M-7 0C0-20-14-34-5-54S6-80 3-96h4C13-78 2-68 3-54S6-20 8 0z" fill={INK.bark} />
      {BOUGHS.map((bough) => (
        <At key={bough.y} {...bough}>
          <path d={BOUGH} fill={INK.pine} />
          <Line d={NEEDLES} ink={INK.leaf} />
          {snowy && (
            <path
              d="M-26-4q-1-7 7-8 2-8 12-6 7-7 15-1 10-2 12 7 7 1 6 8-8-5-14-1-10-7-18-1-10-4-20 2z"
              fill={INK.white}
            />
          )}
        </At>
      ))}
    </At>
  );
}

export const CHERRY = [INK.rose, INK.blossom, INK.white];
export const MAPLE = [INK.red, INK.orange, INK.yellow];
export const GREEN = [INK.pine, INK.leaf, INK.moss];

const CROWN = [
  repeated(scatter(30, { x: 0, y: -60, rx: 44, ry: 22 })),
  repeated(scatter(38, { x: -2, y: -65, rx: 43, ry: 20 })),
  repeated(scatter(44, { x: -3, y: -66, rx: 45, ry: 23 })),
];

/** `inks` are those of its leaves in shade, in the open and in the sun. */
export function Tree({ inks, ...place }: Placed & { readonly inks: readonly string[] }): ReactNode {
  return (
    <At {...place}>
      <Band d={CROWN[0]} ink={inks[0]} width={20} />
      <path
        d="M-6 0q5-16 1-28-8-12-24-22l2-2q16 8 25 18 2-14-1-28h3q5 12 4 24 8-10 22-16l1 2Q12-42 5-28 3-14 7 0z"
        fill={INK.bark}
      />
      <Line d={CROWN[1]} ink={inks[1]} width={11} />
      <Line d={CROWN[2]} ink={inks[2]} width={3} />
    </At>
  );
}

export function Cedar(place: Placed): ReactNode {
  return (
    <At {...place}>
      <path d="M-2 0v-14h4V0z" fill={INK.bark} />
      <path d="M0-76l7 17-3-1 8 17-4-1 8 17-4-1 8 17q-20 5-40 0l8-17-4 1 8-17-4 1 8-17-3 1z" fill={INK.pine} />
      <Line d="M0-62v48m0-36l-4 5m4 7l5 6m-5 4l-7 7" ink={INK.leaf} />
    </At>
  );
}

const SPRAY = 'q9-7 21-3-10 5-21 3q11 1 17 11-12-2-17-11q-8-8-20-5 9 6 20 5q-10 2-14 12 11-3 14-12';

export function Bamboo(place: Placed): ReactNode {
  return (
    <At {...place}>
      <Band d="M-14 0q0-60-7-112M0 0q0-70 3-134M13 0q1-56 11-100" ink={INK.moss} width={3.4} />
      <Line d="M-16-20h4m-5-24h4m-6-24h4M-2-14h4m-4-26h4m-3-26h4m-4-26h4M12-24h4m-2-24h4" />
      <path d={repeated(scatter(11, { x: 1, y: -100, rx: 26, ry: 40 }), SPRAY)} fill={INK.leaf} strokeWidth="0.4" />
    </At>
  );
}

export function Willow(place: Placed): ReactNode {
  const boughs = scatter(14, { x: 0, y: -88, rx: 26, ry: 14 });
  const strands = boughs.map(({ x, y }) => `M${x / 3} ${y}q${x * 1.2}-18 ${x * 1.5} 54`).join('');
  return (
    <At {...place}>
      <path d="M-7 0q8-26 0-48-2-20 6-46h3Q-2-70 2-50 10-26 7 0z" fill={INK.bark} />
      <Line d={strands} ink={INK.pine} width={3.4} />
      <Line d={strands} ink={INK.moss} width={2.2} />
    </At>
  );
}

const BLADES = 'M-3 0q-2-16-10-26 10 8 12 26-1-20 1-36 3 16 1 36 3-18 12-28Q6-16 4 0z';

export function Iris(place: Placed): ReactNode {
  return (
    <At {...place}>
      <path d={BLADES} fill={INK.leaf} strokeWidth="0.4" />
      <path
        d="M0-28q-9-4-9 6 6 0 9-6 3 6 9 6 0-10-9-6 5-5 0-11-5 6 0 11 4 5 0 9-4-4 0-9"
        fill={INK.iris}
        strokeWidth="0.4"
      />
      <Line d="M0-28h.1" ink={INK.yellow} width={2.4} />
    </At>
  );
}

/** Pampas grass. */
export function Plumes(place: Placed): ReactNode {
  return (
    <At {...place}>
      <Line
        d="M0 0q-2-20-16-26M0 0q2-22 18-24M0 0q-1-24-5-38M0 0q1-28 8-44M0 0q5-20 16-34"
        ink={INK.bark}
        width={0.8}
      />
      <path
        d="M-5-38q0-12 10-14-2 9-10 14M8-44q3-10 14-9-5 7-14 9M16-34q5-8 15-5-7 5-15 5"
        fill={INK.sand}
        strokeWidth="0.4"
      />
    </At>
  );
}

export function LotusLeaf(place: Placed): ReactNode {
  return (
    <At {...place}>
      <Line d="M0 0v-9" ink={INK.pine} width={1.4} />
      <path d="M-15-12q2-6 15-6t15 6q-3 5-8 4-7 4-14 0-5 1-8-4z" fill={INK.leaf} strokeWidth="0.6" />
      <Line d="M0-12l-10-2M0-12l9-3M0-12v-5M0-12l-7 3M0-12l8 3" ink={INK.grass} width={0.5} />
    </At>
  );
}

export function LotusFlower(place: Placed): ReactNode {
  return (
    <At {...place}>
      <Line d="M0 0v-20" ink={INK.pine} width={1.4} />
      <path d="M0-18q-12 1-14-9 9 0 14 9 5-9 14-9-2 10-14 9" fill={INK.rose} strokeWidth="0.5" />
      <path d="M0-18q-10-4-8-15 7 4 8 15 1-11 8-15 2 11-8 15-7-9 0-19 7 10 0 19" fill={INK.blossom} strokeWidth="0.5" />
    </At>
  );
}

/** A bank of rape in flower, whose seed gives the lamp oil. It is 120 wide. */
export function RapeFlowers(place: Placed): ReactNode {
  const heads = scatter(46, { x: 0, y: -16, rx: 58, ry: 9 });
  return (
    <At {...place}>
      <Line d={repeated(heads, 'v13m0-3l4-4')} ink={INK.leaf} width={1.2} />
      <Line d={repeated(heads, 'h.1m-3 2h.1m5 0h.1')} ink={INK.wood} width={4.8} />
      <Line d={repeated(heads, 'h.1m-3 2h.1m5 0h.1')} ink={INK.yellow} width={4} />
    </At>
  );
}
