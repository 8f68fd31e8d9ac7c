import { type ReactNode, useId } from 'react';
import { BELLY } from './shape';

export type Thirst = 'thirsty' | 'drinking' | 'sated';

interface Props {
  readonly width: number;
  readonly thirst: Thirst;
  /** The liquid in its belly. */
  readonly children: ReactNode;
}

/** A raccoon dog, whose round belly shows how much of the share is drunk. Drawn 100 wide. */
export function Drinker({ width, thirst, children }: Props): ReactNode {
  const belly = useId();
  const drinking = thirst === 'drinking';
  const round = { cy: BELLY.middle * 100, r: BELLY.radius * 100 };
  return (
    <g transform={`scale(${width / 100})`} stroke="#26221f" strokeWidth="2.6">
      <path d="M30-8c22 2 26-20 18-34-8 4-16 14-18 34" fill="#5b3f2a" />
      <path d="M-26-86C-52-60-52-2-18-2h36C52-2 52-60 26-86z" fill="#a5754a" />
      <clipPath id={belly}>
        <circle {...round} />
      </clipPath>
      <g clipPath={`url(#${belly})`} stroke="none">
        <circle {...round} fill="#f7ecd2" />
        <g transform={`scale(${100 / width})`}>{children}</g>
      </g>
      <circle {...round} fill="none" />
      <g fill="#5b3f2a">
        <ellipse cx="-25" cy="-6" rx="13" ry="6" />
        <ellipse cx="25" cy="-6" rx="13" ry="6" />
        <ellipse cx="-37" cy="-56" rx="7" ry="13" transform="rotate(14 -37 -56)" />
        <ellipse cx="37" cy="-56" rx="7" ry="13" transform="rotate(-14 37 -56)" />
        <circle cx="-21" cy="-124" r="9" />
        <circle cx="21" cy="-124" r="9" />
      </g>
      <path d="M0-128c20 0 30 14 36 30-6 14-20 20-36 20s-30-6-36-20c6-16 16-30 36-30" fill="#b98a5c" />
      <g transform={drinking ? 'translate(0 -7)' : undefined}>
        <path
          d="M-4-108c-10-10-26 0-25 11 6 6 20 2 25-11m8 0c10-10 26 0 25 11-6 6-20 2-25-11"
          fill="#4a3322"
          stroke="none"
        />
        <ellipse cy="-92" rx="13" ry="10" fill="#f7ecd2" stroke="none" />
        {thirst !== 'thirsty' ? (
          <path d="M-20-102q4-6 9-1m22 0q5-5 9 1" fill="none" stroke="#f7ecd2" />
        ) : (
          <path d="M-15-104v1m30-1v1" stroke="#fffaf0" strokeWidth="6.5" />
        )}
        <ellipse cy="-99" rx="3.5" ry="2" fill="#26221f" />
        {drinking ? (
          <ellipse cy="-89" rx="6.5" ry="6" fill="#9c2f20" />
        ) : (
          <path d="M-6-91q3 4 6 0 3 4 6 0" fill="none" strokeWidth="2" />
        )}
      </g>
      {thirst === 'sated' && <path d="M-24-89h4m40 0h4" stroke="#e2654d" strokeWidth="6" />}
    </g>
  );
}
