import type { ReactNode } from 'react';
import { useWords } from '../../../ui/preferences';
import { POUR_LESSON_WORDS } from './words';

const ARROWS = {
  fill: 'M72 28H144m-7-6 7 6-7 6',
  pour: 'M208 28H280m-7-6 7 6-7 6',
  empty: 'M312 48v4q0 14-14 14H54q-14 0-14-14v-4m-6 7 6-7 6 7',
};

interface Props {
  readonly names: readonly string[];
  /** The same in words. */
  readonly label: string;
  /** A line of the cycle to pick out. */
  readonly lit?: string;
}

/** The cycle as a picture: three places, and when to pour from each to the next. */
export function Loop({ names, label, lit }: Props): ReactNode {
  const words = useWords(POUR_LESSON_WORDS);
  return (
    <svg className="loop" viewBox="6 -5 340 92" role="img" aria-label={label}>
      {Object.entries(ARROWS).map(([line, path]) => (
        <path key={line} d={path} className={line === lit ? 'lit' : undefined} />
      ))}
      {[...names.entries()].map(([place, name]) => (
        <g key={place} transform={`translate(${40 + 136 * place} 28)`}>
          <rect x="-29" y="-17" width="58" height="34" rx="9" />
          <text className="numeral" y="6" fontSize={Math.min(19, 88 / name.length)}>
            {name}
          </text>
        </g>
      ))}
      <text x="108" y="8">
        {words.ifEmpty(names[1])}
      </text>
      <text x="176" y="83">
        {words.ifFull(names[2])}
      </text>
    </svg>
  );
}
