import { useEffect, useEffectEvent } from 'react';
import { clamp } from '../../core/numbers';
import type { Playback } from '../../ui/Transport';

/** A presenter's remote control sends Page Up and Page Down. */
const STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1, PageUp: -1, PageDown: 1 };

/** Lets the arrows step a search wherever the focus is, except on a control that has its own use for them. */
export function useSteppingKeys({ step, last, onGo }: Playback, isOn: boolean): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const by = STEPS[event.key];
    if (!by || event.defaultPrevented || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    onGo(clamp(step + by, 0, last), false);
  });
  useEffect(() => {
    if (!isOn) return;
    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  }, [isOn]);
}
