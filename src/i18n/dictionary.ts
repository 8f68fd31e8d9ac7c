import type { Dictionary } from '../core/language';
import type { NoteOf } from '../core/result';

/** English sets the shape, and the compiler holds the other languages to it. */
export function dictionary<Words>(words: { en: Words; ja: NoInfer<Words>; zh: NoInfer<Words> }): Dictionary<Words> {
  return words;
}

/** Words a note, whose key and facts the compiler holds to these words. */
export function tell<Words extends object>(words: Words, note: NoteOf<NoInfer<Words>>): string {
  const [key, ...facts]: readonly [string, ...unknown[]] = note;
  const entry: unknown = Reflect.get(words, key);
  return String(typeof entry === 'function' ? entry(...facts) : entry);
}
