import * as v from 'valibot';
import { sum } from '../core/numbers';
import { fail, ok, type Result } from '../core/result';
import { encodingOf } from '../core/text';
import { APP } from './export';
import { addressOf, checkEntry, type Entries, SAVE_VERSION, type Settings } from './format';
import { behindOurWins } from './merge';
import { Roster } from './roster';
import { type Entry, Save } from './save';
import { keysIn, MemoryStorage, parseJson, type TextStorage } from './storage';
import type { Trouble } from './storedEntries';

const LARGEST_FILE = 20_000_000;

const fileHead = v.looseObject({ app: v.literal(APP), version: v.pipe(v.number(), v.integer(), v.minValue(1)) });
const keyed = v.record(v.string(), v.unknown());
const fileBody = v.object({ entries: keyed, sources: v.optional(v.record(v.string(), v.string())) });

/** In a file, a pupil's work on a set is under `pupil:SET:NAME`, and `sources` has their source under the same key. */
const PUPIL_KEY = /^pupil:(\w+):(.*)$/s;

export type ImportFault = 'tooBig' | 'notJson' | 'notProgress' | 'newer' | 'allDamaged' | 'notStored';

export interface Imported {
  readonly added: number;
  readonly damaged: number;
  /** Settings that the file has otherwise, and that stay as they are here. */
  readonly settingsKept: number;
}

function mergeInto(save: Save, stored: readonly [key: string, value: unknown][]): Imported {
  const sound = stored.flatMap(([key, unchecked]): Entry | [] => {
    const address = addressOf(key);
    const value = address && checkEntry(address, unchecked);
    if (!address || value === undefined) return [];
    if (address.kind !== 'game') return { ...address, value };
    const { name } = address;
    return {
      ...address,
      value: behindOurWins(value as Entries['game'], save.get('best', name), save.get('history', name)),
    };
  });
  const added = save.merge(sound);
  const kept = sound.filter(
    ({ kind, name, value }) => kind === 'setting' && save.get(kind, name as keyof Settings) !== value,
  );
  return { added, damaged: stored.length - sound.length, settingsKept: kept.length };
}

/** Makes a change on a copy of the storage, and then writes all of it. If storage refuses any, it is undone and throws. */
function allOrNothing<Value>(storage: TextStorage, change: (copy: TextStorage) => Value): Value {
  const before = new Map(keysIn(storage).map((key) => [key, storage.getItem(key) ?? '']));
  const copy = new MemoryStorage(new Map(before));
  const value = change(copy);
  const changed = [...new Set([...before.keys(), ...copy.items.keys()])].filter(
    (key) => before.get(key) !== copy.items.get(key),
  );
  function write(texts: Map<string, string>): void {
    for (const key of changed) storage.removeItem(key);
    for (const key of changed) if (texts.has(key)) storage.setItem(key, texts.get(key) ?? '');
  }
  try {
    write(copy.items);
  } catch (refusal) {
    write(before);
    throw refusal;
  }
  return value;
}

/** Merges a file of any released version into the save: the whole of it, or none if storage cannot take it. */
export async function importProgress(save: Save, file: Blob): Promise<Result<Imported, ImportFault>> {
  if (file.size > LARGEST_FILE) return fail('tooBig');
  const bytes = new Uint8Array(await file.arrayBuffer());
  const json = parseJson(new TextDecoder(encodingOf(bytes)).decode(bytes));
  if (json === undefined) return fail('notJson');
  if (!v.is(fileHead, json)) return fail('notProgress');
  if (json.version > SAVE_VERSION) return fail('newer');
  if (!v.is(fileBody, json)) return fail('notProgress');
  if (!save.retry()) return fail('notStored');

  const report = (trouble: Trouble): void => {
    if (trouble !== 'damaged') throw new Error(trouble);
    save.place.report?.(trouble);
  };
  try {
    const outcome = allOrNothing(save.place.storage(), (copy) =>
      mergeFile(new Save({ storage: () => copy, report }), json),
    );
    save.announce('import');
    return outcome;
  } catch {
    return fail('notStored');
  }
}

function mergeFile(
  save: Save,
  { entries, sources = {} }: v.InferOutput<typeof fileBody>,
): Result<Imported, ImportFault> {
  const own: [string, unknown][] = [];
  const imports: Imported[] = [];
  for (const [key, value] of Object.entries(entries)) {
    const [, setKey, name] = PUPIL_KEY.exec(key) ?? [];
    if (setKey && v.is(keyed, value)) {
      const roster = new Roster(save, setKey);
      // The files of earlier releases know a pupil by name alone.
      const { number } = sources[key] ? roster.admit(name, sources[key]) : roster.enrol(name);
      imports.push(mergeInto(roster.workOf(number), Object.entries(value)));
    } else {
      own.push([key, value]);
    }
  }
  imports.push(mergeInto(save, own));
  const total = (what: keyof Imported): number => sum(imports.map((one) => one[what]));
  if (imports.length === 1 && own.length > 0 && total('damaged') === own.length) return fail('allDamaged');
  return ok({ added: total('added'), damaged: total('damaged'), settingsKept: total('settingsKept') });
}
