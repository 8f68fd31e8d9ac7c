import { useState } from 'react';
import { usePreferences } from '../../ui/preferences';
import type { TransportProps } from '../../ui/Transport';

export type Playback = Omit<TransportProps, 'stepMs'> & { readonly cameFrom: number };

/** The state behind a transport. It starts playing, unless the player has asked for stillness. */
export function usePlayback(last: number): Playback {
  const { tempo } = usePreferences();
  const [place, setPlace] = useState({ step: 0, cameFrom: 0, playing: tempo > 0 && last > 0 });
  const [speed, onSpeed] = useState(1);
  const onGo = (step: number, playing: boolean): void =>
    setPlace({ step, playing: playing && step < last, cameFrom: step === place.step ? place.cameFrom : place.step });
  return { ...place, last, speed, onSpeed, onGo };
}
