// Each hand-in is a save entry of its own, so that tabs which take in codes at the same time cannot overwrite each other.
import { useMemo } from 'react';
import type { Address, Entries } from '../../../save/format';
import { progress, useSaved } from '../../../save/progress';
import type { Entry, Save } from '../../../save/save';
import { persistStorage } from '../../../shell/safekeeping';
import { type CheckedHandIn, checkHandIn } from '../model/check';
import { fingerprint } from '../model/envelope';
import { resultsOf, type SetResults, senderOf } from '../model/results';
import { keyOf, type PuzzleSet } from '../model/set';

/** Spares replaying a class's games each time that one more pupil hands in. */
const checked = new WeakMap<Entries['handIn'], CheckedHandIn>();

export function entryNameOf({ set, at, code }: CheckedHandIn): string {
  return `${keyOf(set)}-${at}-${fingerprint(code)}`;
}

export function keepHandIns(handIns: readonly CheckedHandIn[]): void {
  const at = Date.now();
  const entries = handIns.map((handIn): Entry => {
    const value = { code: handIn.code, at };
    checked.set(value, handIn);
    return { kind: 'handIn', name: entryNameOf(handIn), value };
  });
  progress.merge(entries);
  persistStorage();
}

/** Deletes some of a set's hand-ins, and forgets the row of a sender who has none left. Returns the way back. */
export function deleteHandIns({ set, pupils }: SetResults, handIns: readonly CheckedHandIn[]): () => void {
  const names = new Set(handIns.map(entryNameOf));
  const left = pupils.flatMap((pupil) => pupil.handIns).filter((handIn) => !names.has(entryNameOf(handIn)));
  const staying = new Set(left.map(senderOf));
  const leaving = handIns.map(senderOf).filter((sender) => !staying.has(sender));
  return progress.remove([
    ...[...names].map((name): Address => ({ kind: 'handIn', name })),
    ...leaving.map((sender): Address => ({ kind: 'joined', name: `${keyOf(set)}-${sender}` })),
  ]);
}

/** Gives these senders a row to themselves. Returns the way back. */
export function putInOneRow(set: PuzzleSet, senders: readonly string[]): () => void {
  const names = senders.map((sender) => `${keyOf(set)}-${sender}`);
  const before = names.map((name) => progress.get('joined', name)?.row ?? null);
  // Parting is written down too, with its time, so that importing an older export cannot join them again.
  function write(rows: readonly (string | null)[]): void {
    for (const [index, name] of names.entries()) progress.set('joined', name, { row: rows[index], at: Date.now() });
  }
  write(names.map(() => fingerprint(senders.toSorted())));
  return () => write(before);
}

/** Undefined if the entry is missing or damaged. */
export function keptHandIn(name: string): CheckedHandIn | undefined {
  const entry = progress.get('handIn', name);
  if (entry && !checked.has(entry)) {
    const result = checkHandIn(entry.code);
    if (result.ok && entryNameOf(result.value) === name) checked.set(entry, result.value);
  }
  return entry && checked.get(entry);
}

/** A list from the save, which keeps its identity while other entries change, so that no grid is drawn again. */
function useList<Item>(select: (save: Save) => readonly Item[]): readonly Item[] {
  const text = useSaved((save) => JSON.stringify(select(save)));
  return useMemo(() => JSON.parse(text), [text]);
}

/** The keys of the sets that have hand-ins, the one most lately added to first. */
export function useSetsHandedIn(): readonly string[] {
  return useList((save) => [...new Set(save.names('handIn').map((name) => name.split('-')[0]))]);
}

/** Null if nobody has handed this set in. */
export function useResults(setKey: string): SetResults | null {
  const isOfSet = (name: string): boolean => name.startsWith(`${setKey}-`);
  const names = useList((save) => save.names('handIn').filter(isOfSet).sort());
  const rows = useList((save) =>
    save
      .names('joined')
      .filter(isOfSet)
      .map((name) => [name.split('-')[1], save.get('joined', name)?.row ?? null] as const),
  );
  return useMemo(() => {
    const handIns = names.flatMap((name) => keptHandIn(name) ?? []);
    return handIns.length > 0 ? resultsOf(handIns[0].set, handIns, new Map(rows)) : null;
  }, [names, rows]);
}

/** Whether storage has refused a hand-in or a joining whose name begins so. It then lasts only as long as the tab. */
export function useUnstored(beginning = ''): boolean {
  const keys = [`handIn:${beginning}`, `joined:${beginning}`];
  return useSaved((save) => save.unwrittenWork().some((key) => keys.some((start) => key.startsWith(start))));
}
