// Mountains, weather and water.
import type { ReactNode } from 'react';
import { INK } from './inks';
import { Cedar } from './plants';
import { At, inLine, Line, type Placed, repeated, scatter, Wash } from './strokes';

export function Fuji(place: Placed): ReactNode {
  return (
    <At {...place}>
      <Wash d="M-150 0C-85-18-42-58-15-100l8 2 6-3 7 3 8-2C42-58 85-18 150 0z" from={INK.peak} to={INK.far} />
      <path
        d="M-15-100l8 2 6-3 7 3 8-2Q27-80 42-64l-14-6 1 13-11-14-4 18-8-17-7 14-5-16-11 18 1-17-13 12 2-11-15 6Q-27-81-15-100z"
        fill={INK.white}
        strokeWidth="0.5"
      />
    </At>
  );
}

/** A far range, 300 wide, that fades into the haze at its foot. */
export function Range({ ink = INK.slate, ...place }: Placed & { readonly ink?: string }): ReactNode {
  return (
    <At {...place}>
      <Wash
        d="M-150 8q26-14 44-38 8-9 16-1l12 10q14-14 26-40 7-11 15-2 14 22 34 30l18-16q7-5 13 1 20 24 44 28l14-8q6-3 11 2 20 22 53 34z"
        from={ink}
      />
    </At>
  );
}

/** A near hill, 260 wide, with trees along its crest. */
export function Hill({ ink = INK.leaf, ...place }: Placed & { readonly ink?: string }): ReactNode {
  const trees = [...inLine(5, { x: -62, y: -29 }, 8, -2.6), ...inLine(3, { x: 30, y: -28 }, 8, 1.4)];
  return (
    <At {...place}>
      <path d={repeated(trees, 'l4-14 4 14z')} fill={INK.pine} stroke="none" />
      <Wash d="M-130 16C-90-6-60-42-16-44 14-45 26-30 52-28 84-25 104 2 130 16z" from={ink} />
    </At>
  );
}

/** The long, round-ended bands of mist that part near from far. */
export function Mist(place: Placed): ReactNode {
  return (
    <At {...place}>
      <Line d="M-60 0h104M-20-7h90M-84 7h70" ink={INK.mist} width={8} opacity={0.85} />
    </At>
  );
}

/** By night it is the moon. */
export function Sun({ ink = INK.sun, ...place }: Placed & { readonly ink?: string }): ReactNode {
  return (
    <At {...place}>
      <circle r="34" fill={INK.glow} stroke="none" opacity="0.5" />
      <circle r="22" fill={ink} stroke="none" />
    </At>
  );
}

export function Rock({ ink = INK.stone, ...place }: Placed & { readonly ink?: string }): ReactNode {
  return (
    <At {...place}>
      <path d="M-22 0l3-12 10-9 13-1 9 9 8 4 3 9z" fill={ink} />
      <Line d="M4-22l-3 10 4 11M-9-21l-1 9-5 6M13-13l-2 7" width={0.6} />
    </At>
  );
}

export function Ripples({ count, ...area }: Parameters<typeof scatter>[1] & { readonly count: number }): ReactNode {
  return <Line d={repeated(scatter(count, area), 'm-9 0q4-3 9 0t9 0')} ink={INK.white} opacity={0.65} />;
}

/** A stream that falls 100 and is 30 wide, with its spray. */
export function Waterfall(place: Placed): ReactNode {
  const spray = repeated(scatter(16, { x: 0, y: -2, rx: 30, ry: 6 }));
  return (
    <At {...place}>
      <Wash d="M-10-100q10-5 20 0 6 40 7 100h-34q1-60 7-100z" from={INK.deep} to={INK.white} outlined />
      <Line d="M-6-96q-4 40-5 88M0-84v78M5-98q4 30 4 60M11-40v32M-5-50v44" ink={INK.white} width={1.3} />
      <Line d={spray} ink={INK.water} width={11} />
      <Line d={spray} ink={INK.white} width={9} />
    </At>
  );
}

/** A face of rock 320 wide, with a notch in the middle, 142 up, for a waterfall. */
export function Cliff(place: Placed): ReactNode {
  return (
    <At {...place}>
      <Cedar x={-70} y={-134} scale={0.6} />
      <Cedar x={70} y={-140} scale={0.65} />
      <Wash
        d="M-152 0l22-56 18-10 12-54 22-20 44-16 34 12 34-14 44 16 30 34 10 44 22 18 16 46z"
        from={INK.slate}
        to={INK.stone}
        outlined
      />
      <Line
        d="M-78-136l-6 46-14 20-4 48M-40-140l-8 40 6 30-12 44M44-144l10 44-6 30 14 46M82-122l6 40 16 28 4 36"
        width={0.7}
      />
      <path
        d="M-102-116l24-26 44-16 22 8-26 12-22-2-14 18zM12-150l22-10 44 16 32 38-24-12-16-14-30-4zM-132-52l20-16 16 2-10 14zM106-66l14 2 22 20-24-4z"
        fill={INK.leaf}
      />
    </At>
  );
}
