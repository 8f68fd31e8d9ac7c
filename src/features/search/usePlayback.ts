import { useRef, useState } from 'react';
import { usePreferences } from '../../ui/preferences';
import type { Playback } from '../../ui/Transport';
import { recall, remember } from '../../ui/visit';
import type { Pace } from './pace';

const FRAME_MS = 12;

/**
 * The state behind a transport. It keeps to the clock, and skips the steps that there is no time to draw.
 * It starts playing, unless the player wants stillness or has come Back to it.
 */
export function usePlayback(name: string, { last, timeOf }: Pace): Playback {
  const { tempo } = usePreferences();
  const [{ step, playing }, setPlace] = useState(() => {
    const left = recall<number>(name);
    return { step: Math.min(left ?? 0, last), playing: left === undefined && tempo > 0 && last > 0 };
  });
  const [speed, onSpeed] = useState(1);
  const clock = useRef({ time: 0, readAt: performance.now() });

  function onGo(wanted: number, playsOn: boolean): void {
    const now = performance.now();
    const isTick = playing && playsOn;
    const time = Math.max(timeOf(wanted), isTick ? clock.current.time + (now - clock.current.readAt) * speed : 0);
    clock.current = { time, readAt: now };
    let due = wanted;
    while (due < last && timeOf(due + 1) <= time) due++;
    remember(name, due);
    setPlace({ step: due, playing: playsOn && due < last });
  }

  const stepMs = Math.max(FRAME_MS * speed, timeOf(Math.min(step + 1, last)) - clock.current.time);
  return { step, last, playing, speed, stepMs, onSpeed, onGo };
}
