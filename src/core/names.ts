import { plainText } from './text';

export const LONGEST_NAME = 60;

/** Names that differ only in case, width or spacing have the same key. A blank has an empty key. */
export function nameKey(name: string): string {
  return plainText(name).toLowerCase().replace(/\s/g, '');
}
