import { idIn } from '../../../address/address';
import { excerpt, type Fault, fail, ok, type Result } from '../../../core/result';
import { LONGEST_LINK, plainText } from '../../../core/text';
import { familyNamed, parsePuzzle } from '../../../families';
import { topicOf } from '../../../families/topics';
import { MOST_ITEMS } from './set';

export type ListFault =
  | { readonly kind: 'tooLong' | 'tooMany'; readonly most: number }
  | { readonly kind: 'noPuzzle'; readonly line: number; readonly text: string }
  | { readonly kind: 'badPuzzle'; readonly line: number; readonly text: string; readonly fault: Fault };

const SEPARATORS = /[\s,;、。|"'“”‘’「」<>()[\]]+/;
const BULLET = /^\d*[.*•-]/;

/** The ids on one line, bare or in links. Numbers, bullets and titles beside them are passed over. */
function idsIn(line: string): string[] {
  return line.split(SEPARATORS).flatMap((word) => {
    const [name, ...fields] = idIn(word.replace(BULLET, '')).split('_');
    // A phone's keyboard gives the first word of a line a capital.
    const family = familyNamed(name.toLowerCase());
    return family && fields.length > 0 ? [family.name, ...fields].join('_') : [];
  });
}

/** Reads what a teacher has typed or pasted. A puzzle that comes twice counts once. */
export function readItems(text: string): Result<string[], ListFault> {
  if (text.length > LONGEST_LINK) return fail({ kind: 'tooLong', most: LONGEST_LINK });
  const items = new Set<string>();
  for (const [index, row] of plainText(text).split('\n').entries()) {
    const ids = idsIn(row);
    const line = index + 1;
    if (ids.length === 0 && /[\p{L}\p{N}]/u.test(row))
      return fail({ kind: 'noPuzzle', line, text: excerpt(row.trim()) });
    for (const id of ids) {
      const puzzle = parsePuzzle(id);
      if (!puzzle.ok && !topicOf(id)) return fail({ kind: 'badPuzzle', line, text: id, fault: puzzle.fault });
      items.add(puzzle.ok ? puzzle.value.id : id);
    }
    if (items.size > MOST_ITEMS) return fail({ kind: 'tooMany', most: MOST_ITEMS });
  }
  return ok([...items]);
}
