import { type CSSProperties, memo, type ReactNode, use, useId } from 'react';
import { range } from '../../../core/numbers';
import { SettingContext } from '../../../ui/print/setting';
import { Waves } from '../../../ui/Waves';
import type { PourLayout } from './layout';

interface Props {
  readonly layout: PourLayout;
  readonly crest: boolean;
  readonly isWon: boolean;
}

/** A dyed curtain and shelves, before paper screens or the level's own view. A win hangs out festival lanterns. */
export const Shop = memo(function Shop({ layout: { size, shelves, front, curtain }, crest, isWon }: Props): ReactNode {
  const id = useId();
  const setting = use(SettingContext);
  const { width, height } = size;
  const panels = 2 * Math.round(width / 240) + 1;
  const panel = width / panels;
  const cloth = range(panels)
    .map((index) => `M${index * panel + 2} 0h${panel - 4}v${curtain - 4}q${2 - panel / 2} 7 ${4 - panel} 0z`)
    .join('');
  const pane = panel / 2;
  const lattice = [
    ...range(panels * 2).map((column) => `M${column * pane} 0V${height}`),
    ...range(Math.ceil(height / pane / 1.3)).map((row) => `M0 ${curtain + (row + 0.6) * pane * 1.3}H${width}`),
  ];
  const lantern = { x: width - curtain * 0.85, y: curtain * 1.45 };
  // High enough for the view to show above the vessels, and low enough for it to clear the curtain.
  const horizon = Math.min(Math.max(shelves[0] / 2, curtain * 3.2), curtain + width * 0.36);

  return (
    <div className="backdrop shop" style={setting?.palette as CSSProperties}>
      <svg className="layer" aria-hidden="true">
        <Waves id={`${id}waves`} size={curtain * 0.55} />
        <radialGradient id={`${id}glow`}>
          <stop offset="0" className="glow" />
          <stop offset="1" className="glow" stopOpacity="0" />
        </radialGradient>
        {setting ? (
          <>
            <setting.Backdrop {...size} horizon={horizon} />
            <rect className="haze" {...size} />
          </>
        ) : (
          <>
            <path className="lattice" d={lattice.join('')} />
            <circle cx={lantern.x} cy={lantern.y} r={width * 0.75} fill={`url(#${id}glow)`} />
            {!isWon && width > 520 && <Lantern {...lantern} scale={curtain / 72} />}
          </>
        )}
        {isWon &&
          range(panels * 2).map((place) => (
            <g key={place} className="festival" style={{ '--place': place } as CSSProperties}>
              <Lantern x={(place + 0.5) * pane} y={curtain * (place % 2 ? 1.62 : 1.42)} scale={curtain / 80} />
            </g>
          ))}
        <path d={cloth} fill="#3a230f" opacity="0.14" transform="translate(0 5)" />
        <path className="curtain" d={cloth} />
        <path d={cloth} fill={`url(#${id}waves)`} opacity="0.2" />
        <rect width={width} height="7" fill="#54361c" />
        {crest && (
          <g transform={`translate(${width / 2} ${curtain / 2 + 3}) scale(${curtain / 72})`}>
            <circle r="24" fill="#f6efdf" />
            <circle r="20" fill="none" stroke="#1f3a5f" strokeWidth="1.5" />
            <path d="M0-15C4-7 10-2 10 4A10 10 0 0 1-10 4C-10-2-4-7 0-15" fill="#1f3a5f" />
            <path d="M-5 4q0 5 5 5" fill="none" stroke="#f6efdf" strokeWidth="1.8" />
          </g>
        )}
      </svg>
      {shelves.map((top) => (
        <div key={top} className="shelf" style={{ top, height: front + 1 }} />
      ))}
    </div>
  );
});

function Lantern({ x, y, scale }: { readonly x: number; readonly y: number; readonly scale: number }): ReactNode {
  return (
    <g className="inked" transform={`translate(${x} ${y}) scale(${scale})`}>
      <path d="M0-70v46M0 28v12" />
      <ellipse className="lantern" rx="22" ry="26" />
      <path d="M-18-14q18 4 36 0M-22-2q22 4 44 0M-20 11q20 4 40 0" fill="none" strokeWidth="1" opacity="0.4" />
      <path d="M-10-28h20v5h-20zm0 51h20v5h-20z" fill="#26221f" />
    </g>
  );
}
