// The browser's Back closes what is open over a screen: a sheet, a review or a replay. Each open thing has an entry
// of its own in the tab's history, at the screen's address, and the entry's `depth` says how many things are open.
import { useEffect, useEffectEvent } from 'react';

/** How to close each open thing, the newest last. */
let closers: (() => void)[] = [];
/** We have asked the browser to go back, and it has not arrived yet. */
let isRewinding = false;

/** The entry that the tab was last seen on, which tells Forward from Back. */
let seen = { href: location.href, depth: historyDepth() };

/** How many entries lie between the present one and the screen's own. */
export function historyDepth(): number {
  return history.state?.depth ?? 0;
}

/** Adds entries, or goes back over them, until there is one for each open thing. */
function matchHistory(): void {
  if (isRewinding) return;
  while (historyDepth() < closers.length) history.pushState({ ...history.state, depth: historyDepth() + 1 }, '');
  seen = { href: location.href, depth: historyDepth() };
  isRewinding = historyDepth() > closers.length;
  if (isRewinding) history.go(closers.length - historyDepth());
}

/** While `isOpen`, Back calls `close` and stays on the screen. Closing in any other way uses up the entry too. */
export function useCloseOnBack(isOpen: boolean, close: () => void): void {
  const onBack = useEffectEvent(close);
  useEffect(() => {
    if (!isOpen) return;
    const closer = (): void => onBack();
    closers.push(closer);
    // Deferred, so that one thing can take another's place without a trip through the history.
    queueMicrotask(matchHistory);
    return () => {
      closers = closers.filter((other) => other !== closer);
      queueMicrotask(matchHistory);
    };
  }, [isOpen]);
}

addEventListener('popstate', () => {
  const wentForward = location.href === seen.href && historyDepth() > seen.depth;
  seen = { href: location.href, depth: historyDepth() };
  if (!isRewinding) for (const close of closers.splice(historyDepth()).reverse()) close();
  isRewinding = false;
  // Forward has met the entry of something that is closed. Going back over it would cut off the pages beyond.
  if (wentForward) history.forward();
  else matchHistory();
});

/** A link that is followed from an open thing takes over its entry, so that Back then returns to the bare screen. */
function followInPlace(event: MouseEvent): void {
  const link = event.target instanceof Element && event.target.closest<HTMLAnchorElement>('a[href^="#"]');
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
  if (!link || link.target || link.matches('.back-link') || opensElsewhere || historyDepth() === 0) return;
  event.preventDefault();
  if (link.href !== location.href) location.replace(link.href);
}
addEventListener('click', followInPlace, true);

// A reload leaves nothing open, so the entries from before it must go.
matchHistory();
