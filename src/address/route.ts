import type { Puzzle } from '../core/puzzle';
import { excerpt, type Fault } from '../core/result';
import { LONGEST_LINK } from '../core/text';
import { familyNamed, parsePuzzle } from '../families';
import { type Address, partsFromId, readAddress } from './address';
import { EXPLORER_TABS, type ExplorerTab } from './links';

/** A puzzle, and the moves that its address carries, if any. */
export interface BoardAddress {
  readonly puzzle: Puzzle;
  readonly movesText: string;
}

/** A screen, and the props that its address gives it. */
export type Route =
  | { readonly screen: 'home' | 'class' }
  | ({ readonly screen: 'play' | 'watch' | 'wall' | 'embed' } & BoardAddress)
  /** The date is as the address has it, and empty for today. */
  | { readonly screen: 'daily'; readonly date: string }
  | { readonly screen: 'explore'; readonly puzzle: Puzzle; readonly tab: ExplorerTab | null }
  | { readonly screen: 'editor'; readonly family: string; readonly puzzle: Puzzle | null }
  | { readonly screen: 'set'; readonly code: string; readonly parts: readonly string[] }
  | { readonly screen: 'handIn'; readonly code: string }
  | { readonly screen: 'receipt'; readonly name: string }
  | { readonly screen: 'plan'; readonly family: string; readonly code?: string }
  | { readonly screen: 'investigate'; readonly id: string; readonly parts: readonly string[] }
  | { readonly screen: 'print'; readonly code?: string; readonly id?: string }
  | ({ readonly screen: 'review'; readonly pupil: string } & BoardAddress)
  /** An embed that names no puzzle is still a guest in someone's page. */
  | { readonly screen: 'broken' | 'embed'; readonly id: string; readonly fault: Fault };

/** The screen for what follows the `#` of an address. */
export function parseRoute(path: string): Route {
  if (path.length > LONGEST_LINK) return { screen: 'broken', id: '', fault: ['linkTooLong', LONGEST_LINK] };
  return routeOf(readAddress(path)) ?? { screen: 'broken', id: '', fault: ['unknownPage', excerpt(path)] };
}

function routeOf(address: Address): Route | null {
  const { page, parts } = address;
  const [first = '', ...rest] = parts;

  function withPuzzle(route: (board: BoardAddress) => Route): Route {
    const [id = '', ...moves] = partsFromId(address);
    const parsed = parsePuzzle(id);
    if (!parsed.ok) return { screen: page === 'embed' ? page : 'broken', id, fault: parsed.fault };
    return route({ puzzle: parsed.value, movesText: moves.join('/') });
  }

  switch (page) {
    case '':
      return { screen: 'home' };
    case 'play':
    case 'watch':
    case 'wall':
    case 'embed':
      return withPuzzle((board) => ({ screen: page, ...board }));
    case 'daily':
      return { screen: 'daily', date: parts.join('/') };
    case 'explore':
      return withPuzzle(({ puzzle }) => ({
        screen: page,
        puzzle,
        tab: EXPLORER_TABS.find((tab) => tab === rest[0]) ?? null,
      }));
    case 'new':
      return familyNamed(first) ? { screen: 'editor', family: first, puzzle: null } : null;
    case 'edit':
      return withPuzzle(({ puzzle }) => ({ screen: 'editor', family: puzzle.family, puzzle }));
    case 'class':
      if (first !== 'review') return { screen: 'class' };
      return withPuzzle((board) => ({ screen: 'review', pupil: rest[0], ...board }));
    case 'set':
      return { screen: 'set', code: first, parts: rest };
    case 'hand-in':
      return { screen: 'handIn', code: first };
    case 'receipt':
      return { screen: 'receipt', name: first };
    case 'plan':
      return { screen: 'plan', family: first, code: rest[0] };
    case 'investigate':
      return { screen: 'investigate', id: first, parts: rest };
    case 'print':
      if (first === 'set') return { screen: 'print', code: rest[0] ?? '' };
      return withPuzzle(({ puzzle }) => ({ screen: 'print', id: puzzle.id }));
    default:
      return null;
  }
}
