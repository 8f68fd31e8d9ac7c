// Why a pour is made. One that measures nothing is explained by what next happens to the two vessels.
import type { Move, Spot } from '../../../core/puzzle';
import type { PourPuzzle } from '../rules/puzzle';
import { type Ancestry, isLink, type Portion, type Pour } from './ancestry';

/** What an emptied vessel is wanted for. */
export type Use =
  | { readonly kind: 'toTake'; readonly link: Portion }
  | { readonly kind: 'toHold'; readonly portion: Portion }
  | { readonly kind: 'toRefill' | 'forSpare' };

export type Reason =
  /** It makes a link, or the last share. */
  | { readonly kind: 'makes'; readonly link: Portion }
  /** It puts an amount where a later pour, of `poured`, will make a link with it. */
  | { readonly kind: 'readies'; readonly link: Portion; readonly poured: number }
  /** It fills a measure that goes into a link. */
  | { readonly kind: 'fills'; readonly link: Portion }
  /** It empties a vessel. `kept` is what it held, if that is needed again. */
  | { readonly kind: 'frees'; readonly use: Use; readonly kept?: Portion }
  | { readonly kind: 'places'; readonly share: Portion }
  /** It gives the target enough to fill `vessel`, or the source room for all that `vessel` holds. */
  | { readonly kind: 'supplies' | 'makesRoom'; readonly vessel: Spot }
  | { readonly kind: 'gathers' | 'clears' };

function linkMadeBy({ source, left, held }: Pour): Portion | undefined {
  return [left, held].find((portion) => portion && portion !== source && isLink(portion));
}

/** `aim` is the next link that the route makes. Null for a pour that does nothing for the win, as a player's may. */
export function reasonFor(
  { setup }: PourPuzzle,
  moves: readonly Move[],
  { pours, shares, rest }: Ancestry,
  step: number,
  aim: Portion | undefined,
): Reason | null {
  const { source, left, held } = pours[step];
  const { from, to } = moves[step];
  const made = linkMadeBy(pours[step]) ?? [left, held].find((portion) => portion === rest && portion !== source);
  if (made) return { kind: 'makes', link: made };

  function nextAt(spot: Spot): (Pour & Move) | undefined {
    if (typeof spot !== 'number') return undefined;
    for (let later = step + 1; later < moves.length; later++)
      if (moves[later].from === spot || moves[later].to === spot) return { ...pours[later], ...moves[later] };
  }
  const isKept = (portion?: Portion): portion is Portion => !!portion && (!!portion.share || portion === rest);

  function useOf(next: Pour): Use {
    if (next.left && isLink(next.left)) return { kind: 'toTake', link: next.left };
    if (!isKept(next.held)) return { kind: 'forSpare' };
    return next.held === next.source ? { kind: 'toHold', portion: next.held } : { kind: 'toRefill' };
  }

  const [atSource, atTarget] = [nextAt(from), nextAt(to)];
  const kept = isKept(held) && held === source ? held : undefined;
  const frees: Reason | null = source && !left && atSource ? { kind: 'frees', use: useOf(atSource), kept } : null;
  if (kept) {
    const link = atTarget?.to === to && atTarget.source && linkMadeBy(atTarget);
    if (link && link === kept.child && (link === aim || !frees))
      return { kind: 'readies', link, poured: atTarget.source.amount };
    const isHome = shares.includes(kept) && !atTarget;
    if (isHome && (!frees || (typeof to === 'number' && setup.vessels[to].drinker)))
      return { kind: 'places', share: kept };
    if (frees) return frees;
  }
  if (held?.child) return { kind: 'fills', link: held.child };
  if (frees) return frees;
  if (atTarget?.from === to && isKept(atTarget.held)) return { kind: 'supplies', vessel: atTarget.to };
  if (atSource?.to === from && atSource.source && !atSource.left) return { kind: 'makesRoom', vessel: atSource.from };
  if (rest && !aim) return { kind: 'gathers' };
  return source && !left && !atSource ? { kind: 'clears' } : null;
}
