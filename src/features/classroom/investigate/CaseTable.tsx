import type { ReactNode } from 'react';
import type { Topic } from '../../../families/topics';
import { useWords } from '../../../ui/preferences';
import { INVESTIGATION_WORDS } from './words';

/** A case's sizes, its moves of each kind, and their total. A shorter row leaves the rest of its cells blank. */
type Row = readonly number[];

export function CaseTable({ topic, rows }: { readonly topic: Topic; readonly rows: readonly Row[] }): ReactNode {
  const { sizes, kinds } = useWords(topic.words);
  const headings = [...sizes, ...kinds, useWords(INVESTIGATION_WORDS).moves];
  return (
    <table className="case-table">
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[...rows.entries()].map(([index, row]) => (
          <tr key={index}>
            {headings.map((heading, column) => (
              <td key={heading}>{row[column]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
