import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { Button } from '../../../ui/Button';
import { usePreferences, useWords } from '../../../ui/preferences';
import { useSize } from '../../../ui/useSize';
import { recall, remember } from '../../../ui/visit';
import { ROAD_WORDS } from './words';

/**
 * Opens the road at the player's place. Back finds it where it was left, unless the player has moved on from the level
 * `here` since. What is kept is the middle of the view as a share of the road, which outlasts a change of size.
 */
export function Scroller({ here, children }: { readonly here: string; readonly children: ReactNode }): ReactNode {
  const words = useWords(ROAD_WORDS);
  const { tempo } = usePreferences();
  const scroller = useRef<HTMLDivElement>(null);
  const name = `road at ${here}`;
  const size = useSize(scroller);
  const [end, setEnd] = useState<'start' | 'finish' | null>('start');

  useLayoutEffect(() => {
    const road = scroller.current;
    const stop = road?.querySelector('[aria-current]')?.getBoundingClientRect();
    if (!road || !stop || !size) return;
    const atStop = road.scrollLeft + stop.left + stop.width / 2 - road.getBoundingClientRect().left;
    road.scrollLeft = (recall<number>(name) ?? atStop / road.scrollWidth) * road.scrollWidth - size.width / 2;
  }, [name, size]);

  function onScroll(): void {
    if (!scroller.current) return;
    const { scrollLeft, scrollWidth, clientWidth, clientHeight } = scroller.current;
    // A change of size scrolls too, before it is reported.
    if (clientWidth !== size?.width || clientHeight !== size.height) return;
    remember(name, (scrollLeft + clientWidth / 2) / scrollWidth);
    setEnd(scrollLeft < 1 ? 'start' : scrollLeft > scrollWidth - clientWidth - 1 ? 'finish' : null);
  }

  function travel(direction: number): void {
    scroller.current?.scrollBy({ left: direction * (size?.width ?? 0) * 0.7, behavior: tempo > 0 ? 'smooth' : 'auto' });
  }

  return (
    <>
      <div ref={scroller} className="road-scroller" onScroll={onScroll}>
        <div className="road-scroll">{children}</div>
      </div>
      <Button
        label={words.earlier}
        icon="back"
        iconOnly
        className="road-back"
        disabled={end === 'start'}
        onClick={() => travel(-1)}
      />
      <Button
        label={words.later}
        icon="on"
        iconOnly
        className="road-on"
        disabled={end === 'finish'}
        onClick={() => travel(1)}
      />
    </>
  );
}
