import type { ReactNode } from 'react';

/** A method in a few numbered lines. */
export function RuleLines({ lines }: { readonly lines: readonly string[] }): ReactNode {
  return (
    <ol className="rule-lines">
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ol>
  );
}
