import type { PuzzleSet } from '../model/set';
import type { Tablet } from './tablet';

export interface OpenSet {
  readonly code: string;
  readonly set: PuzzleSet;
  readonly tablet: Tablet;
}
