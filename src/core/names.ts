import { plainText } from './text';

/** Names that differ only in case, width or spacing are one pupil's, and have the same key. A blank has an empty key. */
export function nameKey(name: string): string {
  return plainText(name).toLowerCase().replace(/\s/g, '');
}
