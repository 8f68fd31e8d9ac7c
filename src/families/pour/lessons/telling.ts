// How the pour lessons name vessels and write sums.
import type { Turn } from '../../../core/method';
import type { Spot } from '../../../core/puzzle';
import type { Tutor } from '../../../ui/lesson/tutor';
import type { ShareTurn, Stage } from '../methods/shares';
import type { Sum } from '../methods/sums';
import { formatAmount } from '../rules/amount';
import type { PourPuzzle } from '../rules/puzzle';
import { spotName } from '../words/narrator';

export type PourTutor = Tutor<PourPuzzle>;

export function nameOf({ puzzle, language }: PourTutor, spot: Spot): string {
  return spotName(puzzle.setup, spot, language);
}

/** The tutor hands back the turns that it was given, but its type cannot know whose they were. */
export function stageOf(turn: Turn): Stage {
  return (turn as ShareTurn).stage;
}

/** A sum with equal terms taken together: first the measure that is filled, then each that is taken away. */
export function groupsOf({ size, fills, takenAway }: Sum): { times: number; text: string }[] {
  const timesTaken = (amount: number): number => takenAway.filter((other) => other === amount).length;
  const groups = [[size, fills], ...[...new Set(takenAway)].map((other) => [other, timesTaken(other)])];
  return groups.map(([amount, times], nth) => ({
    times,
    text: `${nth > 0 ? '−\u00a0' : ''}${times > 1 ? `${times}×` : ''}${formatAmount(amount)}`,
  }));
}

/** Such as "4×7 − 2×10". */
export function formatSum(sum: Sum): string {
  return groupsOf(sum)
    .map(({ text }) => text)
    .join(' ');
}
