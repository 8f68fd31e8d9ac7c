// A double tap does harm in two places: on a control that its second half would switch back, and where its first half
// has put another control under the finger. Those places ask for this guard. Everywhere else, every tap counts.
import { type RefObject, useLayoutEffect } from 'react';

const DOUBLE_TAP_MS = 400;

let lastTapAt = -Infinity;
addEventListener('pointerup', ({ timeStamp }) => (lastTapAt = timeStamp), true);

/** If the player has just tapped, the element takes no taps for as long as the second half of a double tap may come. */
export function ignoreSecondTap(element: Element | null): void {
  const left = Math.min(DOUBLE_TAP_MS, lastTapAt + DOUBLE_TAP_MS - performance.now());
  if (left > 0) element?.animate({ pointerEvents: ['none', 'none'] }, left);
}

/** Guards an element when it appears, and whenever `contents` names a different set of controls. */
export function useDoubleTapGuard(ref: RefObject<Element | null>, contents?: unknown): void {
  useLayoutEffect(() => ignoreSecondTap(ref.current), [contents]);
}
