import type { ReactNode } from 'react';
import { useWords } from '../preferences';
import { HAND_WORDS } from './words';

/** A rule, with the line that applies lit. */
export function RuleLines({
  lines,
  lit,
}: {
  readonly lines: readonly string[];
  readonly lit: number | undefined;
}): ReactNode {
  const words = useWords(HAND_WORDS);
  return (
    <ol className="rule-lines">
      {lines.map((line, index) => (
        <li key={line} aria-current={index === lit}>
          <span>{line}</span>
          {index === lit && <span className="spoken">{words.applies}</span>}
        </li>
      ))}
    </ol>
  );
}
