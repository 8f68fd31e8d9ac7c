// Each hand-in is a save entry of its own, so that tabs which take in codes at the same time cannot overwrite each other.
import { useMemo } from 'react';
import type { Entries } from '../../../save/format';
import { progress, useSaved } from '../../../save/progress';
import type { Entry } from '../../../save/save';
import { type CheckedHandIn, checkHandIn } from '../model/check';
import { fingerprint } from '../model/envelope';
import { resultsOf, type SetResults } from '../model/results';
import { keyOf } from '../model/set';

/** Spares replaying a class's games each time that one more pupil hands in. */
const checked = new WeakMap<Entries['handIn'], CheckedHandIn>();

function nameOf({ set, at, code }: CheckedHandIn): string {
  return `${keyOf(set)}-${at}-${fingerprint(code)}`;
}

/** Says whether storage took them all. Those that it refused last as long as the tab. */
export function keepHandIns(handIns: readonly CheckedHandIn[]): boolean {
  const at = Date.now();
  const entries = handIns.map((handIn): Entry => {
    const value = { code: handIn.code, at };
    checked.set(value, handIn);
    return { kind: 'handIn', name: nameOf(handIn), value };
  });
  return progress.merge(entries).unsaved === 0;
}

export function deleteHandIns(handIns: readonly CheckedHandIn[]): void {
  for (const handIn of handIns) progress.set('handIn', nameOf(handIn), undefined);
}

/** Empty if the entry is missing or damaged. */
function keptHandIn(name: string): CheckedHandIn[] {
  const entry = progress.get('handIn', name);
  if (entry && !checked.has(entry)) {
    const result = checkHandIn(entry.code);
    if (result.ok && nameOf(result.value) === name) checked.set(entry, result.value);
  }
  const handIn = entry && checked.get(entry);
  return handIn ? [handIn] : [];
}

/** A list from the save, as one string. That stays equal while other entries change, so no grid is drawn again. */
function useJoined(select: (names: readonly string[]) => readonly string[]): string {
  return useSaved((save) => select(save.names('handIn')).join());
}

/** The keys of the sets that have hand-ins, the one most lately added to first. */
export function useSetsHandedIn(): string[] {
  const keys = useJoined((names) => [...new Set(names.map((name) => name.split('-')[0]))]);
  return keys ? keys.split(',') : [];
}

/** Null if nobody has handed this set in. */
export function useResults(setKey: string): SetResults | null {
  const names = useJoined((all) => all.filter((name) => name.startsWith(`${setKey}-`)).sort());
  return useMemo(() => {
    const handIns = names.split(',').flatMap(keptHandIn);
    return handIns.length > 0 ? resultsOf(handIns[0].set, handIns) : null;
  }, [names]);
}
