import { memo, type ReactNode } from 'react';
import { CHAPTERS } from '../../../levels';
import type { Point } from '../../../ui/geometry';
import { INK } from '../../../ui/print/inks';
import { At, Band, Line, repeated, scatter, Wash } from '../../../ui/print/strokes';
import { along, PLACE } from './course';
import { EDO, OIL_PRESS, SPRING, TEAHOUSE, WATER_MILL } from './oilPlaces';
import type { Place } from './place';
import { CHERRY_POND, IRIS_MARSH, LOTUS_POND, MAPLE_STREAM, SNOW_TERRACES } from './pondPlaces';

const BY_CHAPTER: Readonly<Record<string, Place>> = {
  firstPours: OIL_PRESS,
  thePond: CHERRY_POND,
  theTap: SPRING,
  newRules: IRIS_MARSH,
  theCycle: WATER_MILL,
  rings: LOTUS_POND,
  fairShares: TEAHOUSE,
  longerRows: MAPLE_STREAM,
  oldBooks: EDO,
  squarePonds: SNOW_TERRACES,
};

const PLACES = CHAPTERS.map(({ name }) => BY_CHAPTER[name]);
const WIDTH = PLACES.length * PLACE.width;
const pathThrough = (points: readonly Point[], rise = 0): string =>
  `M${points.map(({ x, y }) => `${x} ${y - rise}`).join(' ')}`;
const COURSE = pathThrough(along(0, 0, WIDTH));
const STARS = repeated(scatter(40, { x: 300, y: 44, rx: 300, ry: 42 }));
const VERGE = 'M-150 400V336C-90 316-60 280 0 280s110 30 190 56v64z';
const TUFTS = repeated(scatter(46, { x: 300, y: 262, rx: 330, ry: 70 }), 'l-2-4m2 4l1-5m-1 5l4-3');

/** One layer of every place. A layer is finished before the next begins, so that a place may reach into its neighbour. */
function layer(draw: (place: Place, index: number) => ReactNode): ReactNode {
  return CHAPTERS.map(({ name }, index) => (
    <At key={name} x={index * PLACE.width} y={0}>
      {draw(PLACES[index], index)}
    </At>
  ));
}

/** Each place's own ink, blending into the next near their border. */
function Blend({ of, top }: { readonly of: 'sky' | 'ground'; readonly top: number }): ReactNode {
  return (
    <>
      <linearGradient id={`road-${of}`}>
        {PLACES.flatMap((place, index) =>
          [index + 0.2, index + 0.8].map((at) => <stop key={at} offset={at / PLACES.length} stopColor={place[of]} />),
        )}
      </linearGradient>
      <rect y={top} width={WIDTH} height={PLACE.height - top} fill={`url(#road-${of})`} stroke="none" />
    </>
  );
}

function Planks({ deck }: { readonly deck: readonly Point[] }): ReactNode {
  return (
    <>
      <path d={pathThrough(deck)} fill="none" stroke={INK.wood} strokeWidth="30" strokeLinecap="butt" />
      <Line d={repeated(deck, 'm0-14v28')} width={0.6} />
      <Band
        d={repeated(
          deck.filter((_, index) => index % 2 === 0),
          'm0-15v-9m0 39v9',
        )}
        ink={INK.wood}
        width={2}
      />
      <Band d={pathThrough(deck, 23) + pathThrough(deck, -15)} ink={INK.wood} width={2} />
    </>
  );
}

const Landscape = memo(function Landscape(): ReactNode {
  return (
    <>
      <Blend of="sky" top={0} />
      <g transform="matrix(1 0 0 -1 0 150)" stroke="none">
        <rect width={WIDTH} height="41" fill={INK.horizon} />
        <Wash d={`M0 40h${WIDTH}v110H0z`} from={INK.horizon} />
      </g>
      <Wash d={`M0 0h${WIDTH}v150H0z`} from={INK.night} />
      {layer(() => (
        <Line d={STARS} ink={INK.star} width={1.2} />
      ))}
      {layer((place) => place.far)}
      <Blend of="ground" top={150} />
      <Wash d={`M0 149h${WIDTH}v36H0z`} from={INK.horizon} />
      <g transform={`matrix(1 0 0 -1 0 ${PLACE.height})`} opacity="0.4">
        <Wash d={`M0 0h${WIDTH}v70H0z`} from={INK.pine} />
      </g>
      {layer(() => (
        <Line d={TUFTS} ink={INK.pine} width={0.7} opacity={0.45} />
      ))}
      {layer(({ ground }) => (
        <>
          <Wash d={VERGE} from={ground} to={INK.slate} />
          <Line d={VERGE} width={0.7} opacity={0.6} />
        </>
      ))}
      {layer((place) => place.flat)}
      <Line d={COURSE} width={31} opacity={0.7} />
      <Line d={COURSE} ink={INK.straw} width={29} />
      <Line d={COURSE} ink={INK.sand} width={21} />
      {layer(({ bridge }, index) => bridge && <Planks deck={along(index, ...bridge)} />)}
      {layer((place) => place.near)}
    </>
  );
});

/** The whole road as one picture scroll. `finished` says of each chapter whether all its levels are won. */
export default function Print({ finished }: { readonly finished: readonly boolean[] }): ReactNode {
  return (
    <svg className="road-print woodblock" viewBox={`0 0 ${WIDTH} ${PLACE.height}`} aria-hidden="true">
      <Landscape />
      {layer((place, index) => finished[index] && <g className="reward">{place.reward}</g>)}
    </svg>
  );
}
