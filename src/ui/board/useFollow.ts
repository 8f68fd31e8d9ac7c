import { type RefObject, useLayoutEffect } from 'react';
import { clamp } from '../../core/numbers';
import type { Move } from '../../core/puzzle';
import { grown } from '../geometry';
import { usePreferences } from '../preferences';
import type { Fit } from './fit';

/** A board that scrolls opens at its middle, and scrolls no more than it must to keep a move and its neighbours in sight. */
export function useFollow(ref: RefObject<HTMLElement | null>, fitted: Fit | null, move: Move | undefined): void {
  const { tempo } = usePreferences();
  const layout = fitted?.scrolls ? fitted.layout : null;
  const [width, height] = [layout?.size.width, layout?.size.height];
  const to = move?.to;

  useLayoutEffect(() => {
    const frame = ref.current;
    if (frame && width && height) frame.scrollTo((width - frame.clientWidth) / 2, (height - frame.clientHeight) / 2);
  }, [ref, width, height]);

  useLayoutEffect(() => {
    const frame = ref.current;
    const box = to === undefined ? undefined : layout?.placeOf(to)?.box;
    if (!frame || !box) return;
    const { left, top, width, height } = grown(box, Math.min(box.height * 2, (frame.clientHeight - box.height) / 2));
    frame.scrollTo({
      left: clamp(frame.scrollLeft, left + width - frame.clientWidth, left),
      top: clamp(frame.scrollTop, top + height - frame.clientHeight, top),
      behavior: tempo > 0 ? 'smooth' : 'instant',
    });
  }, [ref, layout, to, tempo]);
}
