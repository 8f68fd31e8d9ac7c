import { keyOf, SAVE_VERSION } from './format';
import { Roster } from './roster';
import type { Save } from './save';

export const APP = 'pour-and-leap';

function entriesOf(save: Save): Record<string, unknown> {
  return Object.fromEntries(save.entries().map((entry) => [keyOf(entry), entry.value]));
}

/** The save, and the work of every pupil who has used this device. */
export function exportProgress(save: Save): string {
  const entries = entriesOf(save);
  const sources: Record<string, string | undefined> = {};
  for (const [setKey, roster] of Roster.allIn(save)) {
    for (const { number, name, source } of roster.members) {
      const key = `pupil:${setKey}:${name}`;
      entries[key] = entriesOf(roster.workOf(number));
      sources[key] = source;
    }
  }
  return `${JSON.stringify({ app: APP, version: SAVE_VERSION, entries, sources }, null, 2)}\n`;
}
