import { useEffect, useEffectEvent, useState } from 'react';
import type { Draft, Remedy } from '../board/view';
import { usePreferences } from '../preferences';

const DRAFTS = 'pour-and-leap:draft:';

/** The draft kept under a key, if it has just the fields of `fresh`. */
function restored<Fields extends object>(key: string, fresh: Fields): Fields {
  try {
    const kept = JSON.parse(sessionStorage.getItem(key) ?? '{}');
    return Object.entries(fresh).every(([name, value]) => typeof kept[name] === typeof value) ? kept : fresh;
  } catch {
    return fresh;
  }
}

function keep(key: string, fields: object): void {
  try {
    sessionStorage.setItem(key, JSON.stringify(fields));
  } catch {
    // Where storage is full or refused, the draft lasts as long as the editor is open.
  }
}

/**
 * An editor's fields, which follow each puzzle that it is given. They are kept for as long as the tab,
 * under the puzzle that the editor opened with, or else under the family.
 */
export function useFields<Given extends { readonly id: string }, Fields extends object>(
  family: string,
  given: Given | null,
  fieldsOf: (given: Given | null, before?: Fields) => Fields,
): [Fields, (change: Partial<Fields>) => void] {
  const [key] = useState(DRAFTS + (given?.id ?? family));
  const [edited, setEdited] = useState(() => ({ given, fields: restored(key, fieldsOf(given)), isTouched: false }));
  if (edited.given !== given) setEdited({ given, fields: fieldsOf(given, edited.fields), isTouched: true });
  useEffect(() => {
    if (edited.isTouched) keep(key, edited.fields);
  }, [key, edited]);
  return [edited.fields, (change) => setEdited({ given, fields: { ...edited.fields, ...change }, isTouched: true })];
}

/** Once a draft has been played, the editor that it was made in opens afresh. */
export function dropDraft(idOrFamily: string): void {
  try {
    sessionStorage.removeItem(DRAFTS + idOrFamily);
  } catch {
    // Then none was kept.
  }
}

/** Tells the screen about each new reading of the fields. */
export function useDraft(
  puzzle: { readonly id: string } | null,
  isComplete: boolean,
  onDraft: (draft: Draft | null) => void,
  remediesOf?: () => Remedy[],
): void {
  const { language } = usePreferences();
  const tell = useEffectEvent(() => onDraft(puzzle && { id: puzzle.id, isComplete, remedies: remediesOf?.() }));
  useEffect(() => tell(), [puzzle, isComplete, language]);
}
