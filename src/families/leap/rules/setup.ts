import type { Position } from '../../../core/puzzle';

/** A cell's number in a position is its symbol's place in this string, so numbered frogs are their own digit. */
export const SYMBOLS = 'o123456789ABx';
export const EMPTY = SYMBOLS.indexOf('o');
export const WHITE = SYMBOLS.indexOf('A');
export const BLACK = SYMBOLS.indexOf('B');
export const NO_PAD = SYMBOLS.indexOf('x');

export const MOST_CELLS = 64;
export const LEAP_OPTIONS = ['back', 'own', 'far', 'ring'] as const;

export type LeapOptions = Readonly<Record<(typeof LEAP_OPTIONS)[number], boolean>>;

/** Cells in reading order, `width` to a row. */
export interface Pond {
  readonly width: number;
  readonly cells: Position;
}

/** Everything that a leap id says. */
export interface LeapSetup extends LeapOptions {
  readonly width: number;
  readonly start: Position;
  readonly goal: Position;
}

export function isFrog(cell: number): boolean {
  return cell !== EMPTY && cell !== NO_PAD;
}

export function isNumbered(cell: number): boolean {
  return isFrog(cell) && cell !== WHITE && cell !== BLACK;
}
