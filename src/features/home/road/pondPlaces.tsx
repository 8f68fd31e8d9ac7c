// The places of the even chapters: the ponds, which pass through the seasons.
import type { ReactNode } from 'react';
import { Bridge, Cottage, Lanterns, Pagoda, StoneLantern, Torii } from '../../../ui/print/buildings';
import { Crane, FarFrog, Geese } from '../../../ui/print/creatures';
import { INK } from '../../../ui/print/inks';
import { Fuji, Hill, Mist, Range, Ripples, Rock, Sun } from '../../../ui/print/land';
import { CHERRY, Iris, LotusFlower, LotusLeaf, MAPLE, Pine, Plumes, Tree, Willow } from '../../../ui/print/plants';
import { Band, inLine, Line, repeated, scatter, Wash } from '../../../ui/print/strokes';
import type { Place } from './place';

function Water({ shore }: { readonly shore: string }): ReactNode {
  return (
    <>
      <Line d={shore} ink={INK.straw} width={7} />
      <Wash d={shore} from={INK.water} to={INK.deep} outlined />
      <Ripples x={300} y={200} rx={120} ry={24} count={14} />
    </>
  );
}

const AIR = { x: 300, y: 150, rx: 290, ry: 130 };

export const CHERRY_POND: Place = {
  sky: INK.rose,
  ground: INK.grass,
  far: (
    <>
      <Range x={190} y={146} scale={1.2} ink={INK.far} flip />
      <Pagoda x={366} y={122} scale={0.85} />
    </>
  ),
  flat: (
    <>
      <Hill x={380} y={158} />
      <Water shore="M150 190q10-26 120-26 60 4 120 2 70 4 66 28-10 44-156 48-150-6-150-52z" />
    </>
  ),
  near: (
    <>
      <Mist x={330} y={128} scale={0.8} />
      <Tree x={230} y={162} scale={0.55} inks={CHERRY} />
      <Tree x={120} y={200} scale={1.2} inks={CHERRY} />
      <Tree x={486} y={200} scale={1.3} inks={CHERRY} flip />
      <FarFrog x={262} y={212} scale={1.25} />
      <FarFrog x={342} y={212} scale={1.25} black flip />
      <Rock x={176} y={226} scale={0.7} />
      <Tree x={598} y={356} scale={0.9} inks={CHERRY} />
    </>
  ),
  reward: (
    <>
      <Lanterns x={226} y={134} />
      <Lanterns x={376} y={134} />
      <Line d={repeated(scatter(70, AIR), 'l2 1')} ink={INK.blossom} width={3.4} />
    </>
  ),
};

export const IRIS_MARSH: Place = {
  sky: INK.slate,
  ground: INK.moss,
  far: (
    <>
      <Range x={330} y={146} scale={1.3} ink={INK.leaf} />
      <Mist x={240} y={116} scale={1.2} />
      <Mist x={460} y={84} flip />
    </>
  ),
  flat: <Water shore="M100 176q30-18 190-16 190-4 214 14 10 20-50 34-30 32-154 36-130-4-150-36-56-10-50-32z" />,
  near: (
    <>
      <Willow x={96} y={196} scale={1.2} />
      <Band d="M200 196v10M262 178v10M318 200v10M384 180v10" ink={INK.bark} width={2} />
      <Band d="M140 182l60 14 62-18 56 22 66-20 66 14" ink={INK.straw} width={7} />
      <FarFrog x={282} y={226} />
      <FarFrog x={328} y={228} black flip />
      {[...scatter(7, { x: 196, y: 226, rx: 42, ry: 9 }), ...scatter(8, { x: 420, y: 220, rx: 50, ry: 10 })].map(
        (place) => (
          <Iris key={place.x} {...place} scale={0.85} />
        ),
      )}
      {scatter(7, { x: 470, y: 172, rx: 50, ry: 5 }).map((place) => (
        <Iris key={place.x} {...place} scale={0.6} />
      ))}
      {scatter(11, { x: 20, y: 326, rx: 80, ry: 12 }).map((place) => (
        <Iris key={place.x} {...place} scale={1.3} />
      ))}
      <Line d={repeated(scatter(50, { ...AIR, y: 70, ry: 70 }), 'l-9 40')} ink={INK.white} width={0.6} opacity={0.6} />
    </>
  ),
  reward: (
    <>
      <Crane x={262} y={178} scale={1.1} />
      <Crane x={384} y={180} flip />
      <Line d={repeated(scatter(22, { ...AIR, rx: 220, ry: 50 }))} ink={INK.glow} width={11} />
      <Line d={repeated(scatter(22, { ...AIR, rx: 220, ry: 50 }))} ink={INK.window} width={3} />
    </>
  ),
};

const LOTUSES = [...scatter(6, { x: 196, y: 208, rx: 36, ry: 16 }), ...scatter(6, { x: 412, y: 210, rx: 32, ry: 16 })];

export const LOTUS_POND: Place = {
  sky: INK.iris,
  ground: INK.moss,
  far: (
    <>
      <Range x={130} y={146} scale={1.2} />
      <Range x={450} y={148} ink={INK.far} flip />
      <Mist x={380} y={86} />
    </>
  ),
  flat: (
    <>
      <Water shore="M140 200a162 43 0 0 0 324 0 162 43 0 0 0-324 0z" />
      <ellipse cx="302" cy="192" rx="54" ry="13" fill={INK.leaf} />
    </>
  ),
  near: (
    <>
      <Pine x={318} y={190} scale={0.85} />
      <Torii x={278} y={196} scale={0.8} />
      <Bridge x={404} y={186} scale={0.9} ink={INK.red} />
      {LOTUSES.map((place) => (
        <LotusLeaf key={place.x} {...place} />
      ))}
      <FarFrog x={280} y={230} />
      <FarFrog x={328} y={230} black flip />
      <StoneLantern x={112} y={200} />
      <Plumes x={500} y={200} />
      <Plumes x={524} y={192} scale={0.8} />
      <Plumes x={30} y={326} scale={1.3} />
      <Plumes x={66} y={334} scale={1.1} />
    </>
  ),
  reward: (
    <>
      <Sun x={240} y={70} scale={1.3} ink={INK.window} />
      {LOTUSES.filter((_, index) => index % 3 > 0).map(({ x, y }) => (
        <LotusFlower key={x} x={x + 8} y={y} />
      ))}
    </>
  ),
};

export const MAPLE_STREAM: Place = {
  sky: INK.orange,
  ground: INK.straw,
  far: (
    <>
      <Range x={200} y={144} scale={1.4} />
      <Fuji x={420} y={150} scale={0.7} />
      <Mist x={290} y={120} />
    </>
  ),
  flat: (
    <>
      <Hill x={90} y={158} ink={INK.red} />
      <Hill x={530} y={158} ink={INK.orange} flip />
      <Water shore="M280 151h40q-70 12-30 24 60 8 130 10 70 6 40 24-40 30-160 32-130-2-150-34 0-18 66-24-20-20 64-32z" />
    </>
  ),
  near: (
    <>
      <Tree x={366} y={176} scale={0.6} inks={MAPLE} />
      <Tree x={140} y={204} scale={1.3} inks={MAPLE} />
      <Tree x={492} y={202} scale={1.1} inks={MAPLE} flip />
      {inLine(6, { x: 214, y: 220 }, 36).map((place, frog) => (
        <FarFrog key={place.x} {...place} scale={0.85} black={frog > 2} flip={frog > 2} />
      ))}
      <Rock x={440} y={228} scale={0.8} />
      <Plumes x={30} y={322} scale={1.2} />
      <Rock x={70} y={326} scale={1.2} />
    </>
  ),
  reward: (
    <>
      <Geese x={300} y={62} scale={1.2} />
      <Bridge x={264} y={182} scale={0.85} ink={INK.red} />
      <path d={repeated(scatter(36, AIR), 'l-4-1 3-2-1-3 3 1 2-3 1 4 3 1-3 2 1 3z')} fill={INK.red} stroke="none" />
    </>
  ),
};

export const SNOW_TERRACES: Place = {
  sky: INK.tile,
  ground: INK.snow,
  far: (
    <>
      <Range x={140} y={146} scale={1.4} ink={INK.white} />
      <Fuji x={420} y={150} scale={0.95} />
    </>
  ),
  flat: (
    <>
      <Hill x={80} y={160} ink={INK.white} />
      {inLine(3, { x: 212, y: 166 }, -14, 24).map((first, row) => (
        <path
          key={first.y}
          d={repeated(inLine(3, first, 66 + row * 8), `h${58 + row * 8}l${-2} 18h${-64 - row * 8}z`)}
          fill={row === 1 ? INK.deep : INK.water}
          stroke={INK.white}
          strokeWidth="4"
        />
      ))}
    </>
  ),
  near: (
    <>
      <Pine x={124} y={204} scale={1.2} snowy />
      <Cottage x={490} y={196} scale={0.9} roof={INK.white} />
      <Pine x={574} y={192} scale={0.85} snowy flip />
      <FarFrog x={222} y={226} scale={0.9} />
      <FarFrog x={382} y={226} scale={0.9} black flip />
      <StoneLantern x={60} y={320} scale={1.2} roof={INK.white} />
      <Rock x={550} y={322} scale={1.4} ink={INK.white} />
      <Line d={repeated(scatter(130, { ...AIR, ry: 160 }))} ink={INK.white} width={2.6} />
    </>
  ),
  reward: (
    <>
      <Sun x={296} y={76} scale={1.2} />
      <Crane x={276} y={204} scale={1.2} />
      <Crane x={338} y={206} scale={1.1} flip />
    </>
  ),
};
