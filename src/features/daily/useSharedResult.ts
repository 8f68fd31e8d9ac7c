import { useMemo } from 'react';
import { links } from '../../address/links';
import { parseMoves } from '../../core/moves';
import { puzzleOf } from '../../families';
import type { Daily } from '../../levels/daily';
import { progress, useSaved } from '../../save/progress';
import { absolute } from '../../shell/absolute';
import { type Asked, useSolver } from '../../shell/useSolver';
import { usePreferences } from '../../ui/preferences';
import type { Solver } from '../../worker/client';
import { resultOn } from './days';
import { type Report, reportOf, reportText } from './report';

export interface SharedResult extends Report {
  /** The report and the link, to be pasted. */
  readonly text: string;
}

/** Null until the day is won. The solver prices the moves ahead of time, since a browser copies only during a tap. */
export function useSharedResult(daily: Daily | null): Asked<SharedResult> | null {
  const { language } = usePreferences();
  const id = daily?.id;
  const route = useSaved((save) => daily && resultOn(save, daily)?.route);
  const { reply: distances, ...asked } = useSolver(
    useMemo(
      () => (id && route ? (solver: Solver) => solver.distancesAlong(id, parseMoves(puzzleOf(id), route).moves) : null),
      [id, route],
    ),
  );
  const result = daily && resultOn(progress, daily);
  if (!result) return null;
  if (!distances) return asked;
  // A game that was won passes through no dead end.
  const report = reportOf(daily, result, distances.map(Number), language);
  return { ...asked, reply: { ...report, text: `${reportText(report)}\n${absolute(links.daily(daily.date))}` } };
}
