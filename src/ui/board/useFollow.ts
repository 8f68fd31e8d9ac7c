import { type RefObject, useLayoutEffect } from 'react';
import type { Spot } from '../../core/puzzle';
import { usePreferences } from '../preferences';
import type { Fit } from './fit';

/** Keeps the spot where the play is in the middle of a board that scrolls, so that its neighbours are in view too. */
export function useFollow(ref: RefObject<HTMLElement | null>, fitted: Fit | null, spot: Spot | undefined): void {
  const { tempo } = usePreferences();
  const box = fitted?.scrolls && spot !== undefined ? fitted.layout.placeOf(spot)?.box : undefined;
  useLayoutEffect(() => {
    const frame = ref.current;
    if (!frame || !box) return;
    const left = box.left + (box.width - frame.clientWidth) / 2;
    const top = box.top + (box.height - frame.clientHeight) / 2;
    // A board that has just opened is not scrolled at all, and goes straight there.
    const glides = tempo > 0 && frame.scrollTop + frame.scrollLeft > 0;
    frame.scrollTo({ left, top, behavior: glides ? 'smooth' : 'instant' });
  }, [ref, box, tempo]);
}
