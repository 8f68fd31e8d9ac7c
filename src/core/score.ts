import type { Standing } from './game';

export interface Score {
  readonly moves: number;
  readonly stars: number;
}

export const MOST_STARS = 3;

/** Within a quarter more moves than the best, rounded up. */
function twoStarLimit(optimal: number): number {
  return optimal + Math.ceil(optimal / 4);
}

/** `optimal` is null where the puzzle is too large to solve. */
export function starsFor(standing: Standing, moves: number, optimal: number | null): number {
  if (standing === 'borrowed' || optimal === null) return 0;
  if (standing === 'helped') return 1;
  if (moves === optimal) return MOST_STARS;
  return moves <= twoStarLimit(optimal) ? 2 : 1;
}

export function isBetter(score: Score, than: Score | undefined): boolean {
  if (!than) return true;
  return score.stars === than.stars ? score.moves < than.moves : score.stars > than.stars;
}

/** A win as a save records it. Older saves say less: only an own game can have earned more than one star. */
export interface RecordedWin {
  readonly stars: number;
  readonly standing?: Standing;
  readonly helps?: number;
}

export function wasUnaided(win: RecordedWin | undefined): boolean {
  return win !== undefined && (win.stars > 1 || win.standing === 'own' || win.helps === 0);
}
