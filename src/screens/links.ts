import type { Family } from '../core/family';
import { formatMoves } from '../core/moves';
import type { Move } from '../core/puzzle';

export const links = {
  home: '#/',
  play: (id: string): string => `#/play/${id}`,
  game: (id: string, moves: readonly Move[]): string =>
    `#/play/${id}${moves.length > 0 ? `/${formatMoves(moves)}` : ''}`,
  explore: (id: string): string => `#/explore/${id}`,
  create: (family: Family): string => `#/new/${family}`,
  edit: (id: string): string => `#/edit/${id}`,
};

/** The whole address, for someone else to open. */
export function absolute(link: string): string {
  return location.href.split(/[?#]/)[0] + link;
}
