import { type RefObject, useLayoutEffect, useState } from 'react';
import { useSize } from '../../../ui/useSize';
import { recall, remember } from '../../../ui/visit';

interface RoadScroll {
  /** The end of the road that is in view, if either is. */
  readonly end: 'start' | 'finish' | null;
  onScroll(): void;
}

/**
 * Opens the road at the player's place. Back finds it where it was left, unless the player has moved on from the level
 * `here` since. What is kept is the middle of the view as a share of the road, which outlasts a change of size.
 */
export function useRoadScroll(scroller: RefObject<HTMLElement | null>, here: string): RoadScroll {
  const name = `road at ${here}`;
  const size = useSize(scroller);
  const [end, setEnd] = useState<RoadScroll['end']>('start');

  useLayoutEffect(() => {
    const road = scroller.current;
    const stop = road?.querySelector('[aria-current]')?.getBoundingClientRect();
    if (!road || !stop || !size) return;
    const atStop = road.scrollLeft + stop.left + stop.width / 2 - road.getBoundingClientRect().left;
    road.scrollLeft = (recall<number>(name) ?? atStop / road.scrollWidth) * road.scrollWidth - size.width / 2;
  }, [scroller, name, size]);

  function onScroll(): void {
    if (!scroller.current) return;
    const { scrollLeft, scrollWidth, clientWidth, clientHeight } = scroller.current;
    // A change of size scrolls too, before it is reported.
    if (clientWidth !== size?.width || clientHeight !== size.height) return;
    remember(name, (scrollLeft + clientWidth / 2) / scrollWidth);
    setEnd(scrollLeft < 1 ? 'start' : scrollLeft > scrollWidth - clientWidth - 1 ? 'finish' : null);
  }

  return { end, onScroll };
}
