// The places of the odd chapters.
import type { ReactNode } from 'react';
import { range } from '../../../core/numbers';
import {
  Barrel,
  Boat,
  Cottage,
  Lanterns,
  Pagoda,
  Parasol,
  StoneLantern,
  Storehouse,
  Torii,
  TownHouse,
  WaterWheel,
} from '../../../ui/print/buildings';
import { Traveller } from '../../../ui/print/creatures';
import { INK } from '../../../ui/print/inks';
import { Cliff, Fuji, Hill, Mist, Range, Ripples, Rock, Sun, Waterfall } from '../../../ui/print/land';
import { Bamboo, Cedar, GREEN, Pine, Plumes, RapeFlowers, Tree, Willow } from '../../../ui/print/plants';
import { At, Band, inLine, Line, type Placed, repeated, scatter, Wash } from '../../../ui/print/strokes';
import type { Place } from './place';

function CarpStreamer({ ink, ...place }: Placed & { readonly ink: string }): ReactNode {
  return (
    <At {...place}>
      <path d="M3-5Q22-12 40-2q8 2 18-5l-4 9 7 7q-12-4-22-1Q20 12 3 5z" fill={ink} />
      <Line d="M17-6q4 6 0 12m7-12q4 6 0 12m7-10q4 5 0 10" ink={INK.white} />
      <circle cx="9" cy="-1" r="2.6" fill={INK.key} stroke={INK.white} strokeWidth="1.6" />
    </At>
  );
}

function Firework({ ink, ...place }: Placed & { readonly ink: string }): ReactNode {
  const rays = range(18).map((ray) => ({ x: Math.cos((ray * Math.PI) / 9), y: Math.sin((ray * Math.PI) / 9) }));
  return (
    <At {...place}>
      <Line d={rays.map(({ x, y }) => `M${x * 9} ${y * 9}L${x * 26} ${y * 26 + 2}`).join('')} ink={ink} width={1.5} />
      <Line d={repeated(rays.map(({ x, y }) => ({ x: x * 32, y: y * 32 + 4 })))} ink={INK.window} width={3} />
    </At>
  );
}

export const OIL_PRESS: Place = {
  sky: INK.haze,
  ground: INK.grass,
  far: (
    <>
      <Sun x={520} y={62} scale={0.9} />
      <Range x={110} y={146} ink={INK.far} scale={1.2} />
      <Fuji x={470} y={150} scale={0.62} />
      <Mist x={550} y={78} scale={0.8} />
    </>
  ),
  flat: (
    <>
      <Hill x={590} y={160} scale={0.8} />
      <Hill x={30} y={160} scale={0.8} flip />
      <path
        d="M-10 178Q200 146 540 166 260 166-10 184zM-10 192q300-30 580-14Q300 190-10 204zM300 204q120-16 230-12-90 10-230 22z"
        fill={INK.yellow}
        stroke="none"
      />
      <Line d={repeated(scatter(90, { x: 290, y: 180, rx: 235, ry: 16 }), 'v-2')} ink={INK.leaf} />
    </>
  ),
  near: (
    <>
      <Tree x={170} y={196} scale={0.85} inks={GREEN} />
      <Storehouse x={322} y={214} scale={0.95} />
      <Cottage x={240} y={226} scale={1.1} />
      <Barrel x={312} y={234} />
      <Barrel x={334} y={230} scale={0.85} />
      <Pine x={62} y={196} scale={0.95} />
      <RapeFlowers x={425} y={226} scale={0.9} />
      <RapeFlowers x={40} y={318} scale={1.2} />
      <RapeFlowers x={110} y={342} scale={1.3} flip />
      <RapeFlowers x={545} y={335} scale={1.3} />
    </>
  ),
  reward: (
    <>
      <Band d="M356 222V62" ink={INK.sand} width={1.6} />
      <CarpStreamer x={356} y={74} ink={INK.indigo} scale={1.15} />
      <CarpStreamer x={356} y={99} ink={INK.red} />
      <CarpStreamer x={356} y={120} ink={INK.leaf} scale={0.8} />
      <Traveller x={160} y={230} scale={0.85} coat={INK.red} />
    </>
  ),
};

export const SPRING: Place = {
  sky: INK.prussian,
  ground: INK.moss,
  far: (
    <>
      <Range x={90} y={140} scale={1.4} />
      <Range x={500} y={138} scale={1.6} flip />
    </>
  ),
  flat: (
    <>
      <Wash d="M300 236q34 20 6 44-22 22-50 50h96q-4-30 2-52 8-26-14-44z" from={INK.water} to={INK.deep} outlined />
      <Ripples x={312} y={314} rx={24} ry={12} count={4} />
    </>
  ),
  bridge: [270, 350],
  near: (
    <>
      <Cliff x={302} y={206} />
      <Wash d="M200 210q10-20 100-20t110 18q4 26-104 32-104-4-106-30z" from={INK.deep} to={INK.water} outlined />
      <Waterfall x={302} y={202} scale={1.42} />
      <Ripples x={304} y={222} rx={78} ry={9} count={8} />
      <Mist x={420} y={128} scale={0.8} />
      <Rock x={200} y={222} />
      <Rock x={404} y={226} scale={0.8} flip />
      <Bamboo x={130} y={204} />
      <Bamboo x={82} y={192} scale={0.8} flip />
      <Cedar x={482} y={196} scale={1.1} />
      <Cedar x={522} y={184} scale={0.85} />
      <Rock x={560} y={322} scale={1.6} />
      <Rock x={520} y={328} flip />
    </>
  ),
  reward: (
    <>
      {[INK.red, INK.yellow, INK.leaf, INK.iris].map((ink, band) => (
        <Line
          key={ink}
          d={`M${226 + band * 5} 190a${78 - band * 5} ${78 - band * 5} 0 0 1 ${156 - band * 10} 0`}
          ink={ink}
          width={5}
          opacity={0.75}
        />
      ))}
      <Torii x={446} y={222} scale={1.1} />
      <StoneLantern x={166} y={228} scale={0.9} />
    </>
  ),
};

export const WATER_MILL: Place = {
  sky: INK.haze,
  ground: INK.grass,
  far: (
    <>
      <Range x={90} y={148} ink={INK.far} />
      <Fuji x={440} y={150} scale={0.85} />
      <Mist x={350} y={104} />
    </>
  ),
  flat: (
    <>
      <Wash
        d="M330 150h190q-70 12-96 26-14 14 4 36 16 30-30 60-24 24-10 58H262q-4-34 34-60 20-22-4-46-6-30 58-50 10-14-20-24z"
        from={INK.water}
        to={INK.deep}
        outlined
      />
      <Ripples x={368} y={206} rx={42} ry={36} count={12} />
      <Ripples x={326} y={314} rx={40} ry={10} count={5} />
      <Hill x={110} y={162} />
    </>
  ),
  bridge: [270, 410],
  near: (
    <>
      <Tree x={150} y={200} inks={GREEN} />
      <Cottage x={232} y={224} scale={1.1} />
      <WaterWheel x={312} y={192} />
      <Line d={repeated(scatter(12, { x: 318, y: 232, rx: 26, ry: 4 }))} ink={INK.white} width={6} />
      <Barrel x={164} y={230} scale={0.9} />
      <Willow x={486} y={208} />
      <Plumes x={440} y={232} scale={0.7} />
      <Rock x={60} y={318} scale={1.2} />
      <Pine x={596} y={342} scale={0.85} flip />
    </>
  ),
  reward: (
    <>
      <Boat x={392} y={216} scale={1.15} />
      <Boat x={398} y={168} scale={0.65} />
      <Boat x={440} y={160} scale={0.45} />
      <Lanterns x={222} y={184} scale={0.85} />
    </>
  ),
};

export const TEAHOUSE: Place = {
  sky: INK.dawn,
  ground: INK.moss,
  far: (
    <>
      <Fuji x={380} y={152} scale={1.25} />
      <Mist x={490} y={104} scale={1.1} />
      <Mist x={270} y={120} flip />
    </>
  ),
  flat: (
    <>
      <Hill x={70} y={160} scale={1.2} />
      {inLine(5, { x: 350, y: 166 }, 4, 13).map(({ x, y }, row) => (
        <Band
          key={y}
          d={`M${x} ${y}q90-16 ${220 - row * 26} ${-row * 2}`}
          ink={row % 2 ? INK.pine : INK.leaf}
          width={8}
        />
      ))}
      {inLine(3, { x: -50, y: 286 }, -6, 17).map(({ x, y }, row) => (
        <Band key={y} d={`M${x} ${y}q70-16 ${130 + row * 30} 12`} ink={row % 2 ? INK.pine : INK.leaf} width={11} />
      ))}
    </>
  ),
  near: (
    <>
      <Pine x={150} y={206} scale={1.2} />
      <Cottage x={236} y={226} scale={1.1} curtain={INK.red} />
      <Parasol x={336} y={238} scale={1.1} />
      <StoneLantern x={96} y={204} scale={0.8} />
    </>
  ),
  reward: (
    <>
      <Lanterns x={236} y={186} scale={1.1} />
      <Traveller x={304} y={240} scale={0.9} />
      <Traveller x={376} y={236} scale={0.9} coat={INK.iris} flip />
      <Traveller x={450} y={186} scale={0.6} coat={INK.red} />
      <Traveller x={500} y={170} scale={0.5} flip />
    </>
  ),
};

export const EDO: Place = {
  sky: INK.prussian,
  ground: INK.straw,
  far: (
    <>
      <Fuji x={250} y={150} scale={1.15} />
      <Mist x={330} y={112} />
    </>
  ),
  flat: (
    <>
      <Wash d="M-20 150h640q-20 22-80 28H60q-60-6-80-28z" from={INK.deep} to={INK.water} />
      <Wash
        d="M66 170h36q16 40 8 70 10 62 190 66 150 0 210 24H60q14-50 0-90 14-36 6-70z"
        from={INK.water}
        to={INK.deep}
      />
      <Ripples x={220} y={318} rx={140} ry={7} count={9} />
    </>
  ),
  bridge: [50, 130],
  near: (
    <>
      <Boat x={50} y={164} scale={0.5} />
      <Pagoda x={396} y={178} scale={1.05} />
      {inLine(7, { x: 130, y: 186 }, 34).map((place) => (
        <Storehouse key={place.x} {...place} scale={0.7} />
      ))}
      <Boat x={102} y={316} scale={0.9} />
      <TownHouse x={196} y={226} scale={0.75} curtain={INK.red} />
      <TownHouse x={282} y={234} scale={0.8} curtain={INK.pine} />
      <TownHouse x={370} y={226} scale={0.75} curtain={INK.orange} />
      <TownHouse x={492} y={200} scale={1.15} />
      <Barrel x={424} y={212} />
      <Barrel x={562} y={196} scale={0.9} />
      <Willow x={10} y={346} scale={0.85} />
    </>
  ),
  reward: (
    <>
      <Firework x={350} y={56} ink={INK.lantern} scale={1.15} />
      <Firework x={446} y={46} ink={INK.yellow} scale={0.8} />
      <Firework x={170} y={92} ink={INK.rose} scale={0.7} />
      <Lanterns x={492} y={160} />
      <Lanterns x={282} y={200} scale={0.8} />
    </>
  ),
};
