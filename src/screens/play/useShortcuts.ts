import { useEffect, useEffectEvent } from 'react';
import type { Spot } from '../../core/puzzle';
import { askHint, askWhy } from '../../store/play/hint';
import { choose, goToStep, putDown, redo, undo } from '../../store/play/moving';
import { closeAside, FROM_THE_START, watch } from '../../store/play/replay';
import { tell, usePlay } from '../../store/play/state';
import { useSetting } from '../../store/progress';
import { restartHere } from './ownGame';

const NAMED_SPOTS: Partial<Record<string, Spot>> = { t: 'tap', d: 'drain' };

/** What a key does now, if anything. */
function actionOf(key: string): (() => unknown) | undefined {
  const { puzzle, aside, selected } = usePlay.getState();
  const spot = /^[1-9]$/.test(key) ? Number(key) - 1 : NAMED_SPOTS[key];
  if (spot !== undefined) return puzzle.spots.includes(spot) ? () => choose(spot) : undefined;
  if (key === 'b') return () => tell({ kind: 'readBoard' });
  if (key === 'escape') return aside && selected === null ? closeAside : putDown;
  const actions: Record<string, () => unknown> = aside
    ? { z: () => goToStep(aside.step - 1), y: () => goToStep(aside.step + 1) }
    : { z: undo, y: redo, r: restartHere, h: askHint, w: askWhy, s: () => watch(FROM_THE_START) };
  return actions[key];
}

export function useShortcuts(showKeys: () => void): void {
  const hasShortcuts = useSetting('shortcuts');
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.altKey || document.querySelector('dialog[open]') || event.target instanceof HTMLSelectElement) return;
    const key = event.key.toLowerCase();
    const isChord = event.ctrlKey || event.metaKey;
    const isAllowed = isChord ? key === 'z' || key === 'y' : hasShortcuts || key === 'escape';
    const action = isAllowed && (key === '?' ? showKeys : actionOf(key === 'z' && event.shiftKey ? 'y' : key));
    if (!action) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  }, []);
}
