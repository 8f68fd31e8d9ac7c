import type { ReactNode } from 'react';
import { useWords } from '../../../ui/preferences';
import type { Summary } from '../model/summary';
import { summaryNotes } from '../summaryNotes';
import { SET_WORDS } from '../words';

/** What a pupil has done with one item, on the set's page and in what they hand in. */
export function ItemWork({ title, summary }: { readonly title: string; readonly summary: Summary }): ReactNode {
  const words = useWords(SET_WORDS);
  const { state, moves, findings, rule } = summary;
  const begun = findings ? words.cases(findings.cases) : moves === null ? words.begun : words.solvedIn(moves);
  const facts = [state === 'notBegun' ? words.notBegun : begun, ...summaryNotes(summary, words)];
  return (
    <span className="item-text">
      <b>{title}</b>
      <span className="soft small">{facts.join(' · ')}</span>
      {rule && <q dir="auto">{rule}</q>}
    </span>
  );
}
