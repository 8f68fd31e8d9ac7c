import { type CSSProperties, memo, type ReactNode, use, useId } from 'react';
import type { Point } from '../../../ui/geometry';
import { SettingContext, type Stage } from '../../../ui/print/setting';
import { Waves } from '../../../ui/Waves';
import { Channel, courseThrough } from './Channel';
import type { LeapLayout } from './layout';

/** The water's way past the pads. A winding row flows in from one side of the picture and out at another. */
function courseOf({ places, size, padSize, kind }: LeapLayout): string {
  const points = places.map(({ pad }) => ({ x: pad.x, y: pad.y - padSize * (kind === 'ring' ? 0.2 : 0.06) }));
  if (kind !== 'winding') return courseThrough(points, kind === 'ring');
  // At a turn the water swings wide, so that the last pad of a line stays afloat.
  const swung = points.flatMap((point, cell) => {
    const { flow, box } = places[cell];
    const wide = (side: number): Point => ({ x: point.x + side * box.width * 0.16, y: point.y });
    if (places[cell + 1]?.flow === -flow) return [point, wide(flow)];
    return places[cell - 1]?.flow === -flow ? [wide(-flow), point] : [point];
  });
  const last = points.length - 1;
  const mouth = { x: size.width * (0.5 + places[last].flow), y: points[last].y };
  return courseThrough([{ x: -size.width / 2, y: points[0].y }, ...swung, mouth], false);
}

function Reeds({ x, y, scale }: { readonly x: number; readonly y: number; readonly scale: number }): ReactNode {
  return (
    <g transform={`translate(${x} ${y}) scale(${scale} ${Math.abs(scale)})`}>
      <path
        className="reed"
        d="M8 0Q4-50 16-92 11-46 13 0M20 0q0-70 20-122Q26-62 25 0m7 0q6-44 30-66Q42-38 37 0M0 0q0-36-8-60Q5-36 5 0"
      />
      <path d="M17 0q4-50 8-96" fill="none" stroke="#4b5f2e" strokeWidth="2" />
      <path d="m24-84 2-20" stroke="#7a4a24" strokeWidth="7" />
    </g>
  );
}

/** The view from a pond that has no setting. */
function UnderTheMountain({ width, horizon }: Stage): ReactNode {
  const id = useId();
  const scale = Math.min(horizon / 230, width / 560);
  const hill = Math.min(horizon * 0.24, 56);
  return (
    <>
      <linearGradient id={`${id}peak`} x2="0" y2="1">
        <stop offset="0" className="peak" />
        <stop offset="1" className="foothill" />
      </linearGradient>
      <g transform={`translate(${width * 0.76} ${horizon * 0.4}) scale(${scale})`}>
        <circle className="sun" r="44" />
        <path className="cloud" d="M-104 18h112m-62 17H86m-40 17h66" />
      </g>
      <g transform={`translate(${width * 0.3} ${horizon}) scale(${scale})`}>
        <path d="M-270 0Q-100-64-24-184l14 3 12-4 22 2Q100-64 270 0z" fill={`url(#${id}peak)`} />
        <path
          className="snow"
          d="M-24-184l14 3 12-4 22 2q20 31 44 56l-24-8 2 22-22-22-10 28-14-28-16 24-4-26-24 20 4-18-28 10q24-25 44-57"
        />
        <path className="cloud" d="M-230-84h130m-84 17h120M90-58h90" />
      </g>
      <path
        className="far-hill"
        d={`M0 ${horizon}v${-hill * 0.5}q${width * 0.14} ${-hill * 0.7} ${width * 0.36} ${hill * 0.2}t${width * 0.34} ${-hill * 0.3} ${width * 0.3} ${-hill * 0.1}V${horizon}`}
      />
      <path
        className="near-hill"
        d={`M${width * 0.5} ${horizon}q${width * 0.34} ${-hill * 1.3} ${width * 0.5} ${-hill * 0.4}V${horizon}M0 ${horizon}v${-hill * 0.3}q${width * 0.12} ${-hill * 0.3} ${width * 0.3} ${hill * 0.3}`}
      />
      <Reeds x={8} y={horizon + 16} scale={Math.max(scale, 0.4)} />
      <Reeds x={width - 8} y={horizon + 12} scale={-Math.max(scale, 0.4) * 0.85} />
    </>
  );
}

/** Open water, or a meadow with a stream through it, and the view beyond. */
export const Pond = memo(function Pond({ layout }: { readonly layout: LeapLayout }): ReactNode {
  const id = useId();
  const { size, horizon, padSize, kind, places } = layout;
  const { width, height } = size;
  const { palette, Backdrop = UnderTheMountain } = use(SettingContext) ?? {};
  const hasBanks = kind === 'winding' || kind === 'ring';
  const ground = { y: horizon, width, height: height - horizon };
  return (
    <div className="backdrop pond" style={palette as CSSProperties}>
      <svg className="layer" aria-hidden="true">
        <Waves id={`${id}waves`} size={44} />
        <pattern id={`${id}grass`} width="74" height="46" patternUnits="userSpaceOnUse">
          <path className="grass" d="m14 14-3-6m6 6V6m3 8 3-6m28 29-3-6m6 6v-8m3 8 3-6" />
        </pattern>
        <linearGradient id={`${id}water`} x2="0" y2="1">
          <stop offset="0" className="far-water" />
          <stop offset="1" className="near-water" />
        </linearGradient>
        {hasBanks ? (
          <>
            <rect {...ground} className="meadow" />
            <rect {...ground} fill={`url(#${id}grass)`} />
          </>
        ) : (
          <>
            <rect {...ground} fill={`url(#${id}water)`} />
            <rect {...ground} fill={`url(#${id}waves)`} opacity="0.13" />
          </>
        )}
        <Backdrop {...size} horizon={horizon} />
        {hasBanks && (
          <Channel
            course={courseOf(layout)}
            width={places[0].box.height * (kind === 'ring' ? 1 : 0.72)}
            waves={`url(#${id}waves)`}
          />
        )}
        {(kind === 'line' || kind === 'slant') && (
          <path d={courseOf(layout)} fill="none" stroke="#fff" strokeWidth={padSize * 0.62} opacity="0.2" />
        )}
      </svg>
    </div>
  );
});
