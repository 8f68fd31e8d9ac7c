import type { Route } from '../../reader/route';

export interface MarkedLine {
  readonly line: number;
  readonly text: string;
  readonly mark: 'step' | 'start' | 'same' | 'skipped' | 'mistake' | 'unknown' | 'unread';
  /** Of a step: the moves that it stands for, counted from 1, and how many of them were filled in. */
  readonly first: number;
  readonly last: number;
  readonly filled: number;
}

/** Of a longer text, those that end at the question are shown, or else the first. */
const MOST_LINES = 200;

/** What became of each line that holds anything. */
export function markLines(text: string, { used, filled, question, ending, isUpward }: Route): MarkedLine[] {
  const endLine = question?.line ?? (ending === 'pastGoal' ? used.at(-1)?.lastLine : undefined);
  const top = Math.max(0, (question?.line ?? 0) + 3 - MOST_LINES);
  const shown = text.split('\n').slice(top, top + MOST_LINES);
  return shown.flatMap((written, index): MarkedLine[] => {
    if (written.trim() === '') return [];
    const line = top + index + 1;
    const { before = 0, after = -1 } = used.findLast((lines) => lines.line <= line && line <= lines.lastLine) ?? {};
    const markOf = (): MarkedLine['mark'] => {
      if (line === question?.line) return question.fault[0] === 'unreadLine' ? 'unknown' : 'mistake';
      if (after > before) return 'step';
      if (after === before) return after === 0 ? 'start' : 'same';
      return endLine !== undefined && line > endLine !== isUpward ? 'unread' : 'skipped';
    };
    const filledHere = filled.filter((step) => before < step && step <= after).length;
    return [{ line, text: written.slice(0, 200), mark: markOf(), first: before + 1, last: after, filled: filledHere }];
  });
}
