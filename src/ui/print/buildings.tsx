import type { ReactNode } from 'react';
import { INK } from './inks';
import { At, Band, inLine, Line, type Placed, repeated, Wash } from './strokes';

/** The ground floor, 100 wide: a doorway under its curtain, and a paper window that is lit at night. */
function Front({ curtain }: { readonly curtain: string }): ReactNode {
  return (
    <>
      <ellipse cy="-8" rx="66" ry="24" fill={INK.glow} stroke="none" />
      <path d="M-50 0v-40h100V0z" fill={INK.sand} />
      <path d="M-50 0v-11h100V0z" fill={INK.wood} />
      <path d="M-42 0v-34H4V0z" fill={INK.bark} />
      <path d="M14-15v-17h28v17z" fill={INK.window} />
      <Line d="M21-32v17m7-17v17m7-17v17M14-24h28" width={0.5} />
      <path d={repeated(inLine(3, { x: -42, y: -35 }, 15.5), 'h15v19h-15z')} fill={curtain} strokeWidth="0.5" />
      <circle cx="-19" cy="-25" r="4" fill="none" stroke={INK.white} strokeWidth="1.4" />
    </>
  );
}

export function Cottage({
  roof = INK.straw,
  curtain = INK.indigo,
  ...place
}: Placed & { readonly roof?: string; readonly curtain?: string }): ReactNode {
  return (
    <At {...place}>
      <Front curtain={curtain} />
      <path d="M-64-39q18-16 28-42h72q10 26 28 42l-2 4H-62z" fill={roof} />
      <Line
        d="M-63-39H63M-48-45l10-18M-30-44l5-22M-12-46l2-16M8-44L7-66M28-46l-4-18M47-45l-9-18"
        width={0.5}
        opacity={0.6}
      />
      <path d="M-39-79v-7h78v7z" fill={INK.bark} />
      <Line d={repeated(inLine(5, { x: -30, y: -88 }, 15), 'v10')} ink={INK.sand} width={1.4} />
    </At>
  );
}

/** A town house of two floors, under tiles. */
export function TownHouse({ curtain = INK.indigo, ...place }: Placed & { readonly curtain?: string }): ReactNode {
  return (
    <At {...place}>
      <Front curtain={curtain} />
      <path d="M-44-48v-24h88v24z" fill={INK.white} />
      <path d="M-32-54v-12h22v12zM10-54v-12h22v12z" fill={INK.window} />
      <Line d="M-26-66v12m5-12v12m5-12v12M16-66v12m5-12v12m5-12v12" width={0.8} />
      <path d="M-58-36l10-14h96l10 14zM-55-69q10-8 14-21h82q4 13 14 21z" fill={INK.tile} />
      <Line
        d={repeated(inLine(12, { x: -44, y: -48 }, 8), 'v10') + repeated(inLine(11, { x: -40, y: -86 }, 8), 'v15')}
        ink={INK.far}
        width={0.6}
      />
      <Band d="M-43-91h86" ink={INK.tile} width={2.5} />
    </At>
  );
}

/** A white storehouse, seen from its gable. */
export function Storehouse(place: Placed): ReactNode {
  return (
    <At {...place}>
      <path d="M-20 0v-42l20-14 20 14V0z" fill={INK.white} />
      <path d="M-20 0v-13h40V0zM-4-26v-9h8v9z" fill={INK.tile} />
      <Line d={repeated(inLine(4, { x: -19, y: -1 }, 9.5), 'l9-11m-9 0l9 11')} ink={INK.white} width={0.7} />
      <Band d="M-25-39L0-57l25 18" ink={INK.tile} width={4} />
    </At>
  );
}

export function Pagoda(place: Placed): ReactNode {
  return (
    <At {...place}>
      <Line d="M0-76v-24m-2 8h4m-4 4h4m-4 4h4" width={1.3} />
      {inLine(5, { x: 0, y: 0 }, 0, -15).map((floor, index) => (
        <At key={floor.y} {...floor} scale={1 - index * 0.07}>
          <path d="M-11 0v-12h22V0z" fill={INK.red} strokeWidth="0.5" />
          <path d="M-23-12q14 0 18-7H5q4 7 18 7-2 3-6 3h-34q-4 0-6-3z" fill={INK.tile} strokeWidth="0.5" />
        </At>
      ))}
    </At>
  );
}

export function Torii(place: Placed): ReactNode {
  return (
    <At {...place}>
      <Band d="M-15 0l2-40M15 0l-2-40M-20-30h40M0-30v-9" ink={INK.red} width={3.4} />
      <Band d="M-25-43q25 6 50 0" ink={INK.tile} width={3.6} />
    </At>
  );
}

export function StoneLantern({ roof = INK.stone, ...place }: Placed & { readonly roof?: string }): ReactNode {
  return (
    <At {...place}>
      <circle cy="-26" r="17" fill={INK.glow} stroke="none" />
      <path d="M-9 0l2-4h4v-13l-6-4H9l-6 4v13h4l2 4z" fill={INK.stone} />
      <path d="M-5-21v-10H5v10z" fill={INK.window} />
      <path d="M-14-31q9-2 12-9v-3h4v3q3 7 12 9z" fill={roof} />
    </At>
  );
}

/** Paper lanterns on a cord, 120 long. */
export function Lanterns(place: Placed): ReactNode {
  const lanterns = [-48, -24, 0, 24, 48].map((x) => ({ x, y: 14 - x ** 2 / 260 }));
  return (
    <At {...place}>
      <Line d="M-60-4Q0 22 60-4" width={0.7} />
      <Line d={repeated(lanterns)} ink={INK.glow} width={24} />
      <Band d={repeated(lanterns, 'v4')} ink={INK.lantern} width={9} />
      <Line d={repeated(lanterns, 'm-2-5h4m-4 14h4')} width={1.6} />
    </At>
  );
}

/** An arched bridge, 120 long. */
export function Bridge({ ink = INK.wood, ...place }: Placed & { readonly ink?: string }): ReactNode {
  const posts = [-56, -38, -19, 0, 19, 38, 56].map((x) => ({ x, y: x ** 2 / 180 - 20 }));
  return (
    <At {...place}>
      <Band d="M-30-14V6M30-14V6M-30-4h60" ink={INK.bark} width={2.4} />
      <Band d={`${repeated(posts, 'v-14')}M-58-12Q0-50 58-12`} ink={ink} width={1.8} />
      <Band d="M-60 0Q0-40 60 0" ink={ink} width={5} />
    </At>
  );
}

/** Its axle is at the origin. */
export function WaterWheel(place: Placed): ReactNode {
  return (
    <At {...place}>
      {[0, 30, 60, 90, 120, 150].map((angle) => (
        <g key={angle} transform={`rotate(${angle + 8})`}>
          <Band d="M-38 0h76" ink={INK.wood} width={2} />
          <path d="M-42-3h9v6h-9zM33-3h9v6h-9z" fill={INK.bark} />
        </g>
      ))}
      <Band d="M-32 0a32 32 0 0 0 64 0 32 32 0 0 0-64 0" ink={INK.wood} width={5} />
      <circle r="6" fill={INK.bark} />
    </At>
  );
}

export function Barrel(place: Placed): ReactNode {
  return (
    <At {...place}>
      <path d="M-8 0l-2-20h20L8 0z" fill={INK.wood} />
      <ellipse cy="-20" rx="10" ry="2.6" fill={INK.yellow} />
      <Line d="M-9-13q9 3 18 0M-8-5q8 3 16 0" ink={INK.pine} width={1.6} />
    </At>
  );
}

/** A teahouse's bench, under its parasol. */
export function Parasol(place: Placed): ReactNode {
  return (
    <At {...place}>
      <Line d="M-16 0v-10M16 0v-10M4 0l-3-50" ink={INK.bark} width={2} />
      <path d="M-21-7v-6h42v6zM-29-42Q-14-58 0-59q15-1 31 13z" fill={INK.red} />
      <Line d="M0-59l-16 16M0-59l1 15M0-59l17 14" width={0.5} />
    </At>
  );
}

export function Boat(place: Placed): ReactNode {
  return (
    <At {...place}>
      <Wash d="M-9-38h20q5 15 0 29H-9q4-14 0-29z" from={INK.white} to={INK.sand} outlined />
      <Line d="M1-41v35M-3-38q4 14 0 29M6-38q4 14 0 29" width={0.4} />
      <path d="M-20-7q20 4 42-3L14 0h-30z" fill={INK.wood} />
    </At>
  );
}
