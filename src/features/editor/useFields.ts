import { useEffect, useState } from 'react';

const DRAFTS = 'pour-and-leap:draft:';

/** The draft kept under a key, if it has just the fields of `fresh`. */
function restored(key: string, fresh: object): object {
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
 * An editor's fields, how to change them, and the names of those that nobody has changed yet. They are kept for as
 * long as the tab, under the puzzle that the editor opened with, or else under the family.
 */
export function useFields(idOrFamily: string, fresh: object): [object, (change: object) => void, readonly string[]] {
  const key = DRAFTS + idOrFamily;
  const [state, setState] = useState(() => {
    const fields = restored(key, fresh);
    return { fields, untouched: fields === fresh ? Object.keys(fresh) : [], isEdited: false };
  });
  useEffect(() => {
    if (state.isEdited) keep(key, state.fields);
  }, [key, state]);
  const change = (changed: object): void =>
    setState(({ fields: before, untouched }) => {
      const fields = { ...before, ...changed };
      const isSame = (name: string): boolean => Reflect.get(fields, name) === Reflect.get(before, name);
      return { fields, untouched: untouched.filter(isSame), isEdited: true };
    });
  return [state.fields, change, state.untouched];
}

/** Once a draft has been played, the editor that it was made in opens afresh. */
export function dropDraft(idOrFamily: string): void {
  try {
    sessionStorage.removeItem(DRAFTS + idOrFamily);
  } catch {
    // Then none was kept.
  }
}
