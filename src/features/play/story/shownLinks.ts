import { clamp, range } from '../../../core/numbers';
import type { Link } from '../../../core/story';

/** A phone has room for about this many characters of chain, counting what stands between the links. */
const CHAIN_WIDTH = 40;
const MOST_LINKS = 8;

export interface ShownLink extends Link {
  readonly state: 'past' | 'lit' | 'aimed' | 'ahead';
  /** It is the wanted amount. */
  readonly isGoal: boolean;
  /** Links are left out before it. */
  readonly isFar: boolean;
}

/** What stands between two links is set in smaller type. */
function widthOf({ label, via = '' }: Link): number {
  return Math.max(3, label.length + 1) + via.length * 0.6;
}

/** As much of a chain as fits after `step` moves: the link last made, those that follow, and always its end. */
export function linksToShow(chain: readonly Link[], step: number, aim: number): ShownLink[] {
  if (chain.length === 0) return [];
  const lastBy = (limit: number): number => chain.findLastIndex((link) => link.step <= limit);
  const [made, aimed, end] = [lastBy(step), lastBy(aim - 1) + 1, chain.length - 1];
  const near = chain.slice(Math.max(0, made - 2), made + MOST_LINKS);
  const room = clamp(Math.floor(CHAIN_WIDTH / Math.max(...near.map(widthOf))), 3, MOST_LINKS);
  const first = Math.max(0, Math.min(made - 1, chain.length - room));
  const indexes = range(Math.min(room, chain.length)).map((place) => first + place);

  function stateOf(index: number): ShownLink['state'] {
    if (index <= made) return index === made ? 'lit' : 'past';
    return index <= aimed && step < aim ? 'aimed' : 'ahead';
  }
  return indexes.with(-1, end).map((index, place) => ({
    ...chain[index],
    state: stateOf(index),
    isGoal: index === end && chain[index].via !== undefined,
    isFar: index !== indexes[place],
  }));
}
