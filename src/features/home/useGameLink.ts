import { links } from '../../address/links';
import type { Puzzle } from '../../core/puzzle';
import { lastDailyOf } from '../../levels/daily';
import { usePuzzleTitle } from '../../shell/usePuzzle';
import { useWords } from '../../ui/preferences';
import { DAILY_WORDS } from '../daily/words';

/** Where a game is taken up again, and under what name. A daily puzzle goes on as that day's. */
export function useGameLink(puzzle: Puzzle, today: string): { href: string; title: string } {
  const words = useWords(DAILY_WORDS);
  const title = usePuzzleTitle(puzzle);
  const daily = lastDailyOf(puzzle.id, today);
  return daily
    ? { href: links.daily(daily.date), title: words.named(daily.number) }
    : { href: links.play(puzzle.id), title };
}
