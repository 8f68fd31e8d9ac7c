import { useState } from 'react';
import { usePreferences } from '../../ui/preferences';
import type { TransportProps } from '../../ui/Transport';
import { recall, remember } from '../../ui/visit';

export type Playback = Omit<TransportProps, 'stepMs'> & { readonly cameFrom: number };

/** The state behind a transport. It starts playing, unless the player wants stillness or has come Back to it. */
export function usePlayback(name: string, last: number): Playback {
  const { tempo } = usePreferences();
  const [place, setPlace] = useState(() => {
    const left = recall<number>(name);
    const step = Math.min(left ?? 0, last);
    return { step, cameFrom: step, playing: left === undefined && tempo > 0 && last > 0 };
  });
  const [speed, onSpeed] = useState(1);
  function onGo(step: number, playing: boolean): void {
    remember(name, step);
    setPlace({ step, playing: playing && step < last, cameFrom: step === place.step ? place.cameFrom : place.step });
  }
  return { ...place, last, speed, onSpeed, onGo };
}
