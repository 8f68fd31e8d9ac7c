// A portion's history, written as a chain, as one line of working, and as a sum of whole measures.
import type { Link, Phrase } from '../../../core/story';
import { formatAmount } from '../rules/amount';
import type { Portion } from './ancestry';

/** The links from a portion on to the share that comes of it, which bears the `note`. */
export function chainFrom(origin: Portion, note?: Phrase): Link[] {
  const chain: Link[] = [{ label: formatAmount(origin.amount), step: origin.step }];
  for (let before = origin; before.child; before = before.child) {
    const { amount, step, parents, less } = before.child;
    const added = parents.map((parent) => (parent === before ? '' : `+${formatAmount(parent.amount)}`)).join('');
    chain.push({ label: formatAmount(amount), step, via: less > 0 ? `${added}−${formatAmount(less)}` : added });
  }
  return chain.with(-1, { ...chain[chain.length - 1], note });
}

/** Such as "6 + 10 − 7". */
export function workingOf({ parents, less }: Portion): string {
  const added = parents.map(({ amount }) => formatAmount(amount)).join(' + ');
  return less > 0 ? `${added} − ${formatAmount(less)}` : added;
}

/** Such as `8=32-10-2*7`: what is added, then what is taken away, each with the largest measure first. */
export function sumOf(share: Portion, needed: readonly Portion[]): string {
  const counts = new Map<number, number>();
  const count = (size: number, by: number): unknown => counts.set(size, (counts.get(size) ?? 0) + by);
  for (const portion of needed) {
    if (portion.share !== share) continue;
    if (portion.parents.length === 0) count(portion.amount, 1);
    else if (portion.less > 0) count(portion.less, -1);
  }
  const terms = [...counts]
    .filter(([, times]) => times !== 0)
    .sort(([size, times], [otherSize, otherTimes]) => Math.sign(otherTimes) - Math.sign(times) || otherSize - size)
    .map(
      ([size, times]) =>
        (times < 0 ? '-' : '+') + (Math.abs(times) > 1 ? `${Math.abs(times)}*` : '') + formatAmount(size),
    );
  return `${formatAmount(share.amount)}=${terms.join('').slice(1)}`;
}
