import type { Note } from '../core/result';
import type { Language } from './language';

export type Dictionary<Words> = Readonly<Record<Language, Words>>;

/** English sets the shape, and the compiler holds the other languages to it. */
export function dictionary<Words>(words: { en: Words; ja: NoInfer<Words>; zh: NoInfer<Words> }): Dictionary<Words> {
  return words;
}

/** Words a note. Its key and facts were checked against these words where it was made. */
export function tell(words: object, [key, ...facts]: Note): string {
  const entry: unknown = Reflect.get(words, key);
  return String(typeof entry === 'function' ? entry(...facts) : entry);
}
