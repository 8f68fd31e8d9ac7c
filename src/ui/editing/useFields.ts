import { useEffect, useState } from 'react';
import type { Draft } from '../board/view';

/** An editor's fields, which start afresh whenever it is given another puzzle. */
export function useFields<Given, Fields>(
  given: Given,
  fieldsOf: (given: Given, before?: Fields) => Fields,
): [Fields, (change: Partial<Fields>) => void] {
  const [edited, setEdited] = useState(() => ({ given, fields: fieldsOf(given) }));
  if (edited.given !== given) setEdited({ given, fields: fieldsOf(given, edited.fields) });
  return [edited.fields, (change) => setEdited({ given, fields: { ...edited.fields, ...change } })];
}

/** Tells the screen about each new reading of the fields. */
export function useDraft(
  puzzle: { readonly id: string } | null,
  isComplete: boolean,
  onDraft: (draft: Draft | null) => void,
): void {
  useEffect(() => onDraft(puzzle && { id: puzzle.id, isComplete }), [puzzle, isComplete, onDraft]);
}
