import * as v from 'valibot';
import { fail, ok, type Result } from '../core/result';
import { encodingOf } from '../core/text';
import { addressOf, checkEntry, keyOf, SAVE_VERSION } from './format';
import type { Save } from './save';
import { parseJson } from './storage';

const LARGEST_FILE = 20_000_000;

const APP = 'pour-and-leap';
const fileHead = v.looseObject({ app: v.literal(APP), version: v.pipe(v.number(), v.integer(), v.minValue(1)) });
const fileBody = v.object({ entries: v.record(v.string(), v.unknown()) });

export type ImportFault = 'tooBig' | 'notJson' | 'notProgress' | 'newer' | 'allDamaged';

export interface Imported {
  readonly added: number;
  readonly damaged: number;
  /** Entries that storage refused, which last only as long as the tab. */
  readonly unsaved: number;
}

export function exportProgress(save: Save): string {
  const entries = save.entries().map((entry) => [keyOf(entry), entry.value]);
  return `${JSON.stringify({ app: APP, version: SAVE_VERSION, entries: Object.fromEntries(entries) }, null, 2)}\n`;
}

/** Merges a file of any released version into the save. */
export async function importProgress(save: Save, file: Blob): Promise<Result<Imported, ImportFault>> {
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
  return ok({ ...save.merge(sound), damaged: entries.length - sound.length });
}
