import { memo, type ReactNode } from 'react';
import { BLACK, isNumbered, WHITE } from '../rules/setup';

export type Mood = 'calm' | 'happy' | 'stuck';

interface Props {
  readonly frog: number;
  /** 1 to face right, -1 to face left. */
  readonly facing: number;
  readonly leaping?: boolean;
  readonly mood?: Mood;
}

export function coatOf(frog: number): string {
  if (frog === WHITE) return 'coat-white';
  return frog === BLACK ? 'coat-black' : `coat-numbered coat-${frog}`;
}

function Limb({ d, width }: { readonly d: string; readonly width: number }): ReactNode {
  return (
    <g fill="none">
      <path d={d} strokeWidth={width + 5} />
      <path d={d} strokeWidth={width} stroke="var(--skin)" />
    </g>
  );
}

const MOUTHS = { calm: 'M45-46c-7 5-18 5-25-1', happy: 'M45-47c-3 15-21 15-25 0z', stuck: 'M45-44c-7-6-18-5-25 4' };
const SHUT_EYES = { happy: 'M8-63q6-11 12 0', stuck: 'm10-70 8 8m0-8-8 8' };

/** Drawn for a pad 100 wide, with its feet at the origin. */
export const Frog = memo(function Frog({ frog, facing, leaping = false, mood = 'calm' }: Props): ReactNode {
  return (
    <g className={`frog ${coatOf(frog)}`}>
      <g transform={`scale(${facing * 0.92} 0.92)`}>
        {leaping ? <Limb d="M-22-12-40 8l-20 8" width={7} /> : <Limb d="M25-24q1 13 6 20h7" width={5} />}
        <circle cx="29" cy="-67" r="9" />
        <path d="M-36-9C-42-33-24-55 0-61c8-9 24-9 32-2 10 4 17 12 14 20-3 7-12 10-16 15C27-16 18-4 2-3h-28z" />
        <path className="belly" d="M43-42c-4 5-11 8-15 13C25-17 17-6 3-5c5-11 7-26 17-37 8 2 16 2 23 0" />
        {frog === WHITE && <path d="M-27-39Q-19-51-5-55" fill="none" stroke="#cf4a30" strokeWidth="4.5" />}
        {frog === BLACK && <path d="M-23-43h.1M-13-51h.1M-9-42h.1" stroke="#aebfc8" strokeWidth="5" />}
        {leaping ? (
          <>
            <Limb d="M-20-18-44-8l-16 14-13-1" width={9} />
            <Limb d="M13-26 27-14l15-2" width={6} />
          </>
        ) : (
          <>
            <path d="M-39-12c-4-20 22-31 33-15 5 8 2 16-7 21L0-4q5 5-2 6h-26c-7 0-10-6-11-14z" />
            <Limb d="M13-27q-2 14 5 26h9" width={6} />
          </>
        )}
        <path d={MOUTHS[mood]} fill={mood === 'happy' ? '#d9573f' : 'none'} strokeWidth="2.2" />
        <ellipse cx="11" cy="-46" rx="5" ry="3.2" fill="#e8806a" stroke="none" opacity="0.75" />
        <circle cx="13" cy="-66" r="12" />
        <circle cx="14" cy="-66" r="8" fill="#f6c64b" stroke="none" />
        {mood === 'calm' ? (
          <g stroke="none">
            <ellipse cx="15.5" cy="-66" rx="5" ry="4.6" fill="#17130f" />
            <circle cx="17" cy="-68" r="1.7" fill="#fff" />
          </g>
        ) : (
          <path d={SHUT_EYES[mood]} fill="none" strokeWidth="3" />
        )}
        {mood === 'stuck' && <path className="sweat" d="M-14-88c-12 16-9 23 0 23s12-7 0-23z" />}
      </g>
      {isNumbered(frog) && (
        <g transform={`translate(${-facing * 15} -31)`}>
          <circle r="16" fill="#fffaf0" />
          <text fontWeight="700" y="8.5" textAnchor="middle" fontSize="25" fill="#26221f" stroke="none">
            {frog}
          </text>
        </g>
      )}
    </g>
  );
});

/** A lily pad, 100 wide. */
export function Pad(): ReactNode {
  return (
    <>
      <path className="pad" d="M5 2 20 15.4A47 17 0 1 1 34 11.7z" />
      <path className="veins" d="M0 0-30-7M0 0-6-12M0 0 24-10M0 0-26 9M0 0 36 0M0 0-2 12" />
    </>
  );
}

export function Lotus(): ReactNode {
  return (
    <g className="lotus">
      {[-70, 70, -36, 36, 0].map((angle) => (
        <path key={angle} d="M0 0C-20-14-12-36 0-48 12-36 20-14 0 0" transform={`rotate(${angle})`} />
      ))}
    </g>
  );
}
