import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { Button } from './Button';
import { useWords } from './preferences';
import { UI_WORDS } from './words';

const PAGE = 100;

interface Props {
  readonly count: number;
  /** The row to keep in sight; it carries `aria-current`. */
  readonly current: number;
  readonly className: string;
  readonly before?: ReactNode;
  /** Draws the rows from `first` to `last`, both included. */
  readonly children: (first: number, last: number) => ReactNode;
}

/** A scrolling list that draws a hundred rows at a time, however long it is. */
export function Paged({ count, current, className, before, children }: Props): ReactNode {
  const words = useWords(UI_WORDS);
  const ref = useRef<HTMLDivElement>(null);
  const [turned, setTurned] = useState({ at: current, pages: 0 });
  const pages = turned.at === current ? turned.pages : 0;
  const first = (Math.floor(current / PAGE) + pages) * PAGE;
  const last = Math.min(first + PAGE, count - 1);
  const turn = (by: number): void => setTurned({ at: current, pages: pages + by });

  // Scrolls the current row into view before it is painted. `scrollIntoView` would scroll the page as well.
  useLayoutEffect(() => {
    const list = current > 0 ? ref.current : null;
    const row = list?.querySelector('[aria-current="true"]')?.getBoundingClientRect();
    if (!list || !row) return;
    const frame = list.getBoundingClientRect();
    list.scrollTop += Math.max(0, row.bottom - frame.bottom + 4) + Math.min(0, row.top - frame.top - row.height);
    list.scrollLeft += row.left + row.width / 2 - (frame.left + frame.width / 2);
  }, [current]);

  return (
    <div ref={ref} className={`paged ${className}`}>
      {before}
      {first > 0 && <Button label={words.earlier} tone="quiet" onClick={() => turn(-1)} />}
      {children(first, last)}
      {last < count - 1 && <Button label={words.later} tone="quiet" onClick={() => turn(1)} />}
    </div>
  );
}
