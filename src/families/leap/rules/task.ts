import type { Position } from '../../../core/puzzle';
import { BLACK, isFrog, isNumbered, type LeapSetup, WHITE } from './setup';

/** The goals that one short sentence can say. */
export type Task = 'swap' | 'alternate' | 'gather' | 'order' | 'reverse';

const OPPOSITE: Record<number, number> = { [WHITE]: BLACK, [BLACK]: WHITE };

function colourChanges(frogs: Position): number {
  return frogs.filter((frog, place) => place > 0 && frog !== frogs[place - 1]).length;
}

/** Null where only the picture can say it. */
export function taskOf({ start, goal, width }: LeapSetup): Task | null {
  const [from, to] = [start, goal].map((cells) => cells.filter(isFrog));
  const hasNumbers = from.some(isNumbered);
  if (!hasNumbers && start.every((cell, index) => goal[index] === (OPPOSITE[cell] ?? cell))) return 'swap';
  if (width < start.length || from.join() === to.join()) return null;
  const isReversed = from.toReversed().join() === to.join();
  if (hasNumbers) return to.every((frog, place) => frog === place + 1) ? 'order' : isReversed ? 'reverse' : null;
  if (colourChanges(to) === 1) return colourChanges(from) === 1 ? 'swap' : 'gather';
  return colourChanges(to) === to.length - 1 ? 'alternate' : null;
}
