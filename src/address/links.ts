import { formatMoves } from '../core/moves';
import type { Move } from '../core/puzzle';

/** In place of a link's moves: a borrowed game at its start, rather than the player's saved one. */
export const NO_MOVES = 'start';

export const EXPLORER_TABS = ['hand', 'breadth', 'depth', 'compare', 'all', 'table'] as const;

export type ExplorerTab = (typeof EXPLORER_TABS)[number];

export const links = {
  home: '#/',
  play: (id: string): string => `#/play/${id}`,
  game: (id: string, moves: readonly Move[]): string => `#/play/${id}/${formatMoves(moves) || NO_MOVES}`,
  /** Without moves, a shortest solution. */
  watch: (id: string, moves: readonly Move[] = []): string =>
    `#/watch/${id}${moves.length > 0 ? `/${formatMoves(moves)}` : ''}`,
  daily: (date?: string): string => `#/daily${date ? `/${date}` : ''}`,
  explore: (id: string, tab?: ExplorerTab): string => `#/explore/${id}${tab ? `/${tab}` : ''}`,
  create: (family: string): string => `#/new/${family}`,
  edit: (id: string): string => `#/edit/${id}`,
  classroom: '#/class',
  print: (id: string): string => `#/print/${id}`,
  /** Without moves, the player's own game. */
  wall: (id: string, moves?: readonly Move[] | false): string =>
    `#/wall/${id}${moves ? `/${formatMoves(moves) || NO_MOVES}` : ''}`,
};
