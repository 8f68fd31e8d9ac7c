import { costOf } from '../../core/answer';
import type { Language } from '../../core/language';
import { range } from '../../core/numbers';
import type { Daily } from '../../levels/daily';
import type { DayResult } from './days';
import { DAILY_WORDS } from './words';

/** By the moves that a move lost; the last is for any more. */
const SQUARES = ['🟩', '🟨', '🟧', '🟥'];
const ROW = 10;
const MOST_SQUARES = 100;

/** How the day's first finished game went, with nothing of its moves. */
export interface Report {
  readonly heading: string;
  /** What each move added to the best finish. */
  readonly losses: readonly number[];
  readonly isCutShort: boolean;
  readonly facts: string;
}

/** `distances` are to the goal: at the start, and after each move. */
export function reportOf(daily: Daily, result: DayResult, distances: readonly number[], language: Language): Report {
  const words = DAILY_WORDS[language];
  const { helps, restarts, wonOn, isRepeat } = result;
  const losses = distances.slice(1).map((after, step) => Number(costOf(distances[step], after)));
  const facts = [
    words.moves(losses.length),
    helps > 0 && words.helps(helps),
    restarts > 0 && words.restarts(restarts),
    isRepeat && words.solvedBefore,
    wonOn !== daily.date && words.solvedLate,
  ];
  return {
    heading: `Pour & Leap ${words.number(daily.number)} · ${daily.date}`,
    losses: losses.slice(0, MOST_SQUARES),
    isCutShort: losses.length > MOST_SQUARES,
    facts: facts.filter(Boolean).join(' · '),
  };
}

export function reportText({ heading, losses, isCutShort, facts }: Report): string {
  const squares = losses.map((lost) => SQUARES[Math.min(lost, SQUARES.length - 1)]);
  const rows = range(Math.ceil(squares.length / ROW)).map((row) => squares.slice(row * ROW, (row + 1) * ROW).join(''));
  return [heading, ...rows, ...(isCutShort ? ['…'] : []), facts].join('\n');
}
