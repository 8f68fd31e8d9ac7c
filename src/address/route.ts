import { type Family, isFamily } from '../core/family';
import type { Puzzle } from '../core/puzzle';
import { excerpt, type Fault } from '../core/result';
import { LONGEST_LINK } from '../core/text';
import { parsePuzzle } from '../families';
import { EXPLORER_TABS, type ExplorerTab } from './links';

/** The classroom reads the rest of these addresses itself, once it has loaded. */
const CLASSROOM_PAGES = ['class', 'set', 'investigate', 'print', 'wall', 'embed'];

export type Route =
  | { readonly screen: 'home' }
  | { readonly screen: 'play'; readonly puzzle: Puzzle; readonly movesText: string }
  /** The date is as the address has it, and empty for today. */
  | { readonly screen: 'daily'; readonly date: string }
  | { readonly screen: 'explore'; readonly puzzle: Puzzle; readonly tab: ExplorerTab | null }
  | { readonly screen: 'editor'; readonly family: Family; readonly puzzle: Puzzle | null }
  | { readonly screen: 'classroom'; readonly page: string; readonly parts: readonly string[] }
  | { readonly screen: 'broken'; readonly id: string; readonly fault: Fault };

/** Reads what follows the `#` of an address. */
export function parseRoute(path: string): Route {
  if (path.length > LONGEST_LINK) return { screen: 'broken', id: '', fault: ['linkTooLong', LONGEST_LINK] };
  // Mail and chat programs add trackers such as `?utm_source=…` to the end of a link.
  const [, page = '', id = '', ...rest] = decoded(path.split(/[?&]/)[0]).split('/');
  if (page === '') return { screen: 'home' };
  if (CLASSROOM_PAGES.includes(page)) return { screen: 'classroom', page, parts: [id, ...rest].filter(Boolean) };
  if (page === 'daily') return { screen: 'daily', date: [id, ...rest].filter(Boolean).join('/') };
  if (page === 'new' && isFamily(id)) return { screen: 'editor', family: id, puzzle: null };
  if (!['play', 'explore', 'edit'].includes(page))
    return { screen: 'broken', id: '', fault: ['unknownPage', excerpt(path)] };

  const parsed = parsePuzzle(id);
  if (!parsed.ok) return { screen: 'broken', id, fault: parsed.fault };
  const puzzle = parsed.value;
  if (page === 'play') return { screen: 'play', puzzle, movesText: rest.filter(Boolean).join('/') };
  return page === 'edit'
    ? { screen: 'editor', family: puzzle.family, puzzle }
    : { screen: 'explore', puzzle, tab: EXPLORER_TABS.find((tab) => tab === rest[0]) ?? null };
}

/** An embed is a guest in someone's page: it stores nothing, and has no notices to give. */
export function isEmbed(path: string): boolean {
  return path.startsWith('/embed/');
}

function decoded(path: string): string {
  try {
    return decodeURI(path);
  } catch {
    return path;
  }
}
