// The pond through the seasons. Its water keeps its colours, so that the frogs stand out from it all year.
import { backdropOf } from '../../../ui/print/backdrop';
import { Bridge, Cottage, Pagoda, StoneLantern, Torii } from '../../../ui/print/buildings';
import { Crane, Geese } from '../../../ui/print/creatures';
import { INK } from '../../../ui/print/inks';
import { Fuji, Hill, Mist, Range, Rock, Sun } from '../../../ui/print/land';
import { CHERRY, Iris, LotusFlower, LotusLeaf, MAPLE, Pine, Plumes, Tree, Willow } from '../../../ui/print/plants';
import type { Setting } from '../../../ui/print/setting';
import { Band, inLine } from '../../../ui/print/strokes';

/** The far shore, wide enough for any board. */
const shore = (ink: string) => <Band d="M-2000 0h4000" ink={ink} width={6} />;

const cherry: Setting = {
  palette: {},
  Backdrop: backdropOf({
    sky: INK.rose,
    middle: (
      <>
        <Range x={-90} y={-8} scale={1.1} ink={INK.far} flip />
        <Range x={260} y={-8} ink={INK.far} />
        <Pagoda x={36} y={-44} scale={0.8} />
        <Hill x={50} y={-12} />
        <Mist x={10} y={-36} scale={0.8} />
        {shore(INK.moss)}
        <Tree x={-36} y={-2} scale={0.45} inks={CHERRY} />
      </>
    ),
    left: <Tree x={40} y={2} scale={1.2} inks={CHERRY} />,
    right: <Tree x={-34} y={2} scale={1.3} inks={CHERRY} flip />,
    falling: { mark: 'l2 1', ink: INK.blossom, width: 3.6 },
  }),
};

const iris: Setting = {
  palette: { '--meadow': INK.moss },
  Backdrop: backdropOf({
    sky: INK.slate,
    middle: (
      <>
        <Range x={30} y={-10} scale={1.3} ink={INK.leaf} />
        <Range x={-320} y={-8} ink={INK.far} />
        <Mist x={-20} y={-40} scale={1.1} />
        {shore(INK.moss)}
        <Crane x={10} y={0} scale={0.9} />
      </>
    ),
    left: (
      <>
        <Willow x={40} y={0} scale={1.2} />
        {inLine(3, { x: 72, y: 6 }, 18).map((place) => (
          <Iris key={place.x} {...place} scale={0.9} />
        ))}
      </>
    ),
    right: inLine(6, { x: -112, y: 4 }, 20, 1.5).map((place, nth) => (
      <Iris key={place.x} {...place} scale={0.9 + nth * 0.13} />
    )),
    falling: { mark: 'l-7 30', ink: INK.white, width: 0.6 },
  }),
};

const lotus: Setting = {
  palette: { '--meadow': INK.moss },
  Backdrop: backdropOf({
    sky: INK.iris,
    middle: (
      <>
        <Sun x={76} y={-100} ink={INK.window} />
        <Range x={-100} y={-8} scale={1.1} />
        <Range x={200} y={-8} ink={INK.far} flip />
        <Mist x={110} y={-86} scale={0.7} />
        {shore(INK.moss)}
        <Torii x={-30} y={0} scale={1.1} />
        <Bridge x={60} y={-2} scale={0.8} ink={INK.red} />
      </>
    ),
    left: (
      <>
        <Pine x={36} y={2} scale={1.1} />
        <StoneLantern x={86} y={2} />
      </>
    ),
    right: (
      <>
        <LotusFlower x={-22} y={0} scale={1.6} />
        <LotusFlower x={-58} y={4} scale={1.1} />
        <LotusLeaf x={-44} y={12} scale={1.4} />
        <LotusLeaf x={-8} y={14} scale={1.5} />
      </>
    ),
    corner: (
      <>
        <LotusFlower x={26} y={-26} scale={1.8} />
        <LotusFlower x={68} y={-2} scale={1.2} />
        <LotusLeaf x={10} y={-14} scale={1.7} />
        <LotusLeaf x={46} y={4} scale={1.9} />
      </>
    ),
  }),
};

const maple: Setting = {
  palette: { '--meadow': INK.straw, '--grass': INK.wood },
  Backdrop: backdropOf({
    sky: INK.orange,
    middle: (
      <>
        <Range x={-150} y={-8} scale={1.2} />
        <Fuji x={20} y={0} scale={0.85} />
        <Hill x={190} y={-10} ink={INK.red} flip />
        <Geese x={-60} y={-112} scale={0.8} />
        {shore(INK.straw)}
      </>
    ),
    left: (
      <>
        <Tree x={36} y={2} scale={1.2} inks={MAPLE} />
        <Rock x={84} y={6} scale={0.8} />
      </>
    ),
    right: (
      <>
        <Tree x={-24} y={2} inks={MAPLE} flip />
        <Plumes x={-80} y={4} />
      </>
    ),
    falling: { mark: 'm-3-2l3 2 0-4 0 4 3-2-3 2 1 2', ink: INK.red, width: 2 },
  }),
};

const snow: Setting = {
  palette: { '--meadow': INK.snow, '--grass': INK.far },
  Backdrop: backdropOf({
    sky: INK.tile,
    middle: (
      <>
        <Range x={-170} y={-8} scale={1.2} ink={INK.white} />
        <Fuji x={0} y={0} scale={1.05} />
        <Hill x={210} y={-10} ink={INK.white} />
        {shore(INK.white)}
      </>
    ),
    left: <Pine x={40} y={2} scale={1.15} snowy />,
    right: (
      <>
        <Cottage x={-46} y={-2} scale={0.7} roof={INK.white} />
        <StoneLantern x={-108} y={0} scale={0.7} roof={INK.white} />
      </>
    ),
    corner: (
      <>
        <path d="M-4-40q36-8 52 10 34 2 52 34H-4z" fill={INK.white} />
        <Pine x={16} y={-22} scale={0.7} snowy />
        <Rock x={60} y={-4} scale={0.6} ink={INK.snow} />
      </>
    ),
    falling: { mark: 'h.1', ink: INK.white, width: 4.2 },
  }),
};

export default { cherry, iris, lotus, maple, snow };
