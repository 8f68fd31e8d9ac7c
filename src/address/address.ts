// The one reader of addresses. The game, the classroom, the command and the library all go through it.
import { plainText } from '../core/text';

/** `#/play/ID/MOVES` has the page `play`, and the parts `ID` and `MOVES`. */
export interface Address {
  readonly page: string;
  readonly parts: readonly string[];
}

/** Mail and chat programs add trackers such as `?utm_source=…`, and Japanese and Chinese run on with no space. */
const END_OF_LINK = /[?&。、」』】》]/;
/** Marks of the sentence or the spreadsheet cell that a link stood in. No address begins or ends with one. */
const PUNCTUATION = `\t\n .,;:!'"“”‘’()[]<>…`;

function withoutPunctuation(text: string): string {
  let [start, end] = [0, text.length];
  while (start < end && PUNCTUATION.includes(text[start])) start++;
  while (start < end && PUNCTUATION.includes(text[end - 1])) end--;
  return text.slice(start, end);
}

function decoded(path: string): string {
  try {
    return decodeURI(path);
  } catch {
    return path;
  }
}

/** Reads what follows the `#` of a link. */
export function readAddress(path: string): Address {
  const [own] = plainText(decoded(path)).split(END_OF_LINK);
  const [, page = '', ...parts] = withoutPunctuation(own).split('/');
  return { page, parts: parts.filter(Boolean) };
}

/** The parts from the puzzle's id onward. Only a review has others before it: `#/class/review/PUPIL/ID/MOVES`. */
export function partsFromId({ page, parts }: Address): readonly string[] {
  return page === 'class' ? parts.slice(2) : parts;
}

/** The id in a link, unchecked. Text that is no link is taken for a bare id. */
export function idIn(linkOrId: string): string {
  const text = plainText(linkOrId);
  const hash = text.indexOf('#/');
  const [id] = hash < 0 ? [] : partsFromId(readAddress(text.slice(hash + 1)));
  return id ?? withoutPunctuation(text);
}
