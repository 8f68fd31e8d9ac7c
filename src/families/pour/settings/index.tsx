// The stalls along the road. Each looks out, under a curtain of its own colour, on its place.
import { backdropOf } from '../../../ui/print/backdrop';
import { Boat, Cottage, Lanterns, Parasol, Storehouse, TownHouse, WaterWheel } from '../../../ui/print/buildings';
import { Cow } from '../../../ui/print/creatures';
import { INK } from '../../../ui/print/inks';
import { Cliff, Fuji, Hill, Mist, Range, Ripples, Sun, Waterfall } from '../../../ui/print/land';
import { Bamboo, Cedar, GREEN, Pine, RapeFlowers, Tree, Willow } from '../../../ui/print/plants';
import type { Setting } from '../../../ui/print/setting';
import { Band, inLine, repeated, Wash } from '../../../ui/print/strokes';

const press: Setting = {
  palette: { '--curtain': '#96591a' },
  Backdrop: backdropOf({
    sky: INK.haze,
    ground: INK.grass,
    middle: (
      <>
        <Sun x={20} y={-84} scale={0.7} />
        <Range x={-190} y={-6} ink={INK.far} />
        <Fuji x={-50} y={0} scale={0.7} />
        <Mist x={44} y={-72} scale={0.6} />
        {inLine(9, { x: -400, y: 14 }, 100).map((place) => (
          <RapeFlowers key={place.x} {...place} scale={0.8} />
        ))}
      </>
    ),
    left: <Pine x={20} y={8} scale={0.95} />,
    right: (
      <>
        <Tree x={-16} y={4} scale={0.9} inks={GREEN} />
        <Cottage x={-66} y={14} scale={0.75} />
      </>
    ),
  }),
};

const spring: Setting = {
  palette: { '--curtain': '#27564a' },
  liquid: 'water',
  Backdrop: backdropOf({
    sky: INK.haze,
    ground: INK.moss,
    middle: (
      <>
        <Range x={-150} y={-6} scale={1.2} />
        <Range x={240} y={-6} scale={1.1} flip />
        <Cliff x={30} y={14} scale={0.72} />
        <ellipse cx="30" cy="16" rx="76" ry="11" fill={INK.water} />
        <Waterfall x={30} y={12} />
        <Mist x={-50} y={-40} scale={0.6} />
      </>
    ),
    left: <Cedar x={6} y={6} scale={1.1} />,
    right: <Bamboo x={-30} y={30} flip />,
  }),
};

const mill: Setting = {
  palette: { '--curtain': '#2b6285' },
  Backdrop: backdropOf({
    sky: INK.haze,
    ground: INK.grass,
    middle: (
      <>
        <Fuji x={-50} y={0} scale={0.85} />
        <Range x={270} y={-6} ink={INK.far} />
        <Mist x={10} y={-50} scale={0.7} />
        <Wash d="M-2000 0h4000v34h-4000z" from={INK.water} to={INK.deep} />
        <Ripples x={0} y={18} rx={300} ry={10} count={20} />
        <Boat x={-6} y={12} scale={0.9} />
      </>
    ),
    left: <Willow x={22} y={30} scale={1.1} />,
    right: (
      <>
        <Cottage x={-36} y={14} />
        <WaterWheel x={-102} y={-14} scale={0.9} />
      </>
    ),
  }),
};

const teahouse: Setting = {
  palette: { '--curtain': '#8f3324' },
  liquid: 'tea',
  Backdrop: backdropOf({
    sky: INK.dawn,
    ground: INK.moss,
    middle: (
      <>
        <Fuji x={10} y={0} />
        <Hill x={-240} y={-4} />
        <Mist x={100} y={-50} scale={0.8} />
        {inLine(3, { x: -600, y: 10 }, 0, 11).map(({ x, y }, row) => (
          <Band key={y} d={`M${x} ${y}q150-14 300 0t300-2 300 0 300 0`} ink={row % 2 ? INK.moss : INK.leaf} width={7} />
        ))}
      </>
    ),
    left: <Pine x={24} y={16} scale={1.05} />,
    right: <Parasol x={-40} y={26} scale={1.4} />,
  }),
};

const inn: Setting = {
  palette: { '--curtain': '#54386e' },
  liquid: 'punch',
  Backdrop: backdropOf({
    sky: INK.iris,
    ground: INK.straw,
    middle: (
      <>
        <Range x={0} y={-20} scale={1.1} />
        {inLine(9, { x: -320, y: 4 }, 80).map((place, nth) =>
          nth % 2 ? (
            <TownHouse key={place.x} {...place} scale={0.6} curtain={INK.red} />
          ) : (
            <Storehouse key={place.x} {...place} scale={0.8} />
          ),
        )}
      </>
    ),
    left: <Lanterns x={60} y={-86} />,
    right: <Lanterns x={-60} y={-86} />,
  }),
};

const dairy: Setting = {
  palette: { '--curtain': '#3f6b35' },
  liquid: 'milk',
  Backdrop: backdropOf({
    sky: INK.haze,
    ground: INK.moss,
    middle: (
      <>
        <Mist x={-20} y={-84} />
        <Hill x={-110} y={-6} scale={1.3} />
        <Hill x={150} y={-4} ink={INK.moss} flip />
        <Band
          d={`${repeated(inLine(41, { x: -500, y: 6 }, 25), 'v-17')}M-500-7h1000M-500 0h1000`}
          ink={INK.white}
          width={1.8}
        />
      </>
    ),
    left: <Tree x={24} y={8} inks={GREEN} />,
    right: (
      <>
        <Cow x={-122} y={12} scale={0.7} />
        <Cow x={-50} y={24} scale={1.1} flip />
      </>
    ),
  }),
};

export default {
  press,
  picnic: { ...press, liquid: 'tea' },
  spring,
  mill,
  teahouse,
  balsam: { ...teahouse, liquid: 'oil' },
  inn,
  dairy,
};
