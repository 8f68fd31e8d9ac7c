import { useMemo, useRef, useState } from 'react';
import type { Result } from '../../../core/result';
import { progress } from '../../../save/progress';
import { useVisitState } from '../../../ui/visit';
import { type ListFault, readItems } from '../model/itemList';
import { keyOf, type PuzzleSet, writeSet } from '../model/set';

/** The form's fields. `list` is the text that the items are read from. */
export interface Draft extends Omit<PuzzleSet, 'items'> {
  readonly list: string;
}

const BLANK: Draft = { title: '', note: '', allowsHelp: true, showsBest: true, list: '' };

export interface Drafting {
  readonly draft: Draft;
  readonly items: Result<string[], ListFault>;
  /** Null until the list holds a puzzle, and while it has a mistake. */
  readonly set: PuzzleSet | null;
  /** Counts the sets that the form has been filled with, so that an Undo cannot reach from one into the next. */
  readonly opened: number;
  change(change: Partial<Draft>): void;
  /** Fills the form with another set, or clears it. */
  open(set?: PuzzleSet): void;
  /** The link may have been given out, so the set stays as it is, and further changes make a new one. */
  seal(): void;
}

function readDraft({ list, title, note, ...switches }: Draft): Pick<Drafting, 'items' | 'set'> {
  const items = readItems(list);
  if (!items.ok || items.value.length === 0) return { items, set: null };
  return { items, set: { ...switches, title: title.trim(), note: note.trim(), items: items.value } };
}

/** Adds a set to the teacher's own. Says whether it was new. */
export function keepSet(set: PuzzleSet): boolean {
  const isNew = !progress.get('set', keyOf(set));
  if (isNew) progress.set('set', keyOf(set), { code: writeSet(set), at: Date.now() });
  return isNew;
}

/** The form for a set. Each change is saved at once, so a teacher cannot forget to save. */
export function useDraft(): Drafting {
  const [draft, setDraft] = useVisitState('draft', BLANK);
  const [opened, setOpened] = useState(0);
  /** The entry that the last change added, which the next one replaces. */
  const unsealed = useRef<string | null>(null);

  function keep(next: Draft): void {
    setDraft(next);
    const { set } = readDraft(next);
    if (!set || keyOf(set) === unsealed.current) return;
    if (unsealed.current) progress.set('set', unsealed.current, undefined);
    unsealed.current = keepSet(set) ? keyOf(set) : null;
  }

  function seal(): void {
    unsealed.current = null;
  }

  return {
    draft,
    opened,
    ...useMemo(() => readDraft(draft), [draft]),
    change: (change) => keep({ ...draft, ...change }),
    open(set) {
      seal();
      setOpened(opened + 1);
      const { items, ...fields } = set ?? { ...BLANK, items: [] };
      keep({ ...fields, list: items.join('\n') });
    },
    seal,
  };
}
