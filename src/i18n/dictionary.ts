import type { Dictionary } from '../core/language';
import type { NoteOf } from '../core/result';

/**
 * Declares the same words in every language. The compiler checks that the others have the keys and arguments of
 * English. The last line lets a bundler drop words that nothing uses, as in the worker.
 * @__NO_SIDE_EFFECTS__
 */
export function dictionary<Words>(words: { en: Words; ja: NoInfer<Words>; zh: NoInfer<Words> }): Dictionary<Words> {
  return words;
}

/** Turns a note into text. A note is a key of the dictionary followed by the facts that its entry needs. */
export function tell<Words extends object>(words: Words, note: NoteOf<NoInfer<Words>>): string {
  const [key, ...facts]: readonly [string, ...unknown[]] = note;
  const entry: unknown = Reflect.get(words, key);
  return String(typeof entry === 'function' ? entry(...facts) : entry);
}
