import * as v from 'valibot';
import { fail, ok, type Result } from '../../core/result';
import type { Score } from '../../core/score';
import { encodingOf } from '../../core/text';
import { loadProgress, readEntry, recordScore, useProgress, writeEntry } from '../progress';
import { addressOf, checkEntry, SAVE_VERSION } from './format';
import { parseJson } from './vault';

const LARGEST_FILE = 20_000_000;

const APP = 'pour-and-leap';
const fileHead = v.looseObject({ app: v.literal(APP), version: v.pipe(v.number(), v.integer(), v.minValue(1)) });
const fileBody = v.object({ entries: v.record(v.string(), v.unknown()) });

export type ImportFault = 'tooBig' | 'notJson' | 'notProgress' | 'newer' | 'allDamaged';

export interface Imported {
  readonly added: number;
  readonly damaged: number;
}

export function exportProgress(): string {
  loadProgress();
  const entries = Object.entries(useProgress.getState()).flatMap(([kind, named]) =>
    Object.entries(named).map(([name, value]) => [`${kind}:${name}`, value]),
  );
  return `${JSON.stringify({ app: APP, version: SAVE_VERSION, entries: Object.fromEntries(entries) }, null, 2)}\n`;
}

/** Merges a file into the save: the better score wins, and for anything else what is here already stays. */
export async function importProgress(file: Blob): Promise<Result<Imported, ImportFault>> {
  if (file.size > LARGEST_FILE) return fail('tooBig');
  const bytes = new Uint8Array(await file.arrayBuffer());
  const json = parseJson(new TextDecoder(encodingOf(bytes)).decode(bytes));
  if (json === undefined) return fail('notJson');
  if (!v.is(fileHead, json)) return fail('notProgress');
  if (json.version > SAVE_VERSION) return fail('newer');
  if (!v.is(fileBody, json)) return fail('notProgress');

  const entries = Object.entries(json.entries);
  const sound = entries.flatMap(([key, stored]) => {
    const address = addressOf(key);
    const value = address && checkEntry(address, stored);
    return address && value !== undefined ? { ...address, value } : [];
  });
  if (sound.length === 0 && entries.length > 0) return fail('allDamaged');

  let added = 0;
  // `checkEntry` has held each value to its kind and name, which the compiler cannot follow.
  for (const { kind, name, value } of sound) {
    if (kind === 'best') added += Number(recordScore(name, value as Score));
    else if (kind === 'game' ? !readEntry(kind, name)?.moves : readEntry(kind, name as never) === undefined) {
      writeEntry(kind, name as never, value as never);
      added++;
    }
  }
  return ok({ added, damaged: entries.length - sound.length });
}
