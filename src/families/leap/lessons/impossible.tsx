import type { Position, Puzzle } from '../../../core/puzzle';
import type { NoteOf } from '../../../core/result';
import { tell } from '../../../i18n/dictionary';
import type { Explanation } from '../../../ui/lesson/familyLessons';
import { reachable } from '../../../ui/lesson/reachable';
import type { Tutor } from '../../../ui/lesson/tutor';
import { overshoots } from '../methods/noJam';
import { LeapPuzzle } from '../rules/puzzle';
import { BLACK, WHITE } from '../rules/setup';
import { Crossings } from './Crossings';
import { LEAP_LESSON_WORDS } from './words';

/** Whether some stretch of pads that water cuts off from the rest holds other frogs in the goal than at the start. */
function mustCrossWater({ spots, hopsFrom, setup: { start, goal } }: LeapPuzzle): boolean {
  return spots.some((first) => {
    const island = new Set([first]);
    for (const pad of island) for (const { to } of hopsFrom[pad]) island.add(to);
    const frogsIn = (cells: Position): string =>
      [...island]
        .map((pad) => cells[pad])
        .sort()
        .join();
    return frogsIn(start) !== frogsIn(goal);
  });
}

/** The game played backwards from its goal. The colours are exchanged, so that each frog goes the other way. */
function reversed({ setup }: LeapPuzzle): Puzzle {
  const exchanged = (cells: Position): Position =>
    cells.map((cell) => ({ [WHITE]: BLACK, [BLACK]: WHITE })[cell] ?? cell);
  return new LeapPuzzle({ ...setup, start: exchanged(setup.goal), goal: exchanged(setup.start) });
}

/** Whether the pads make only paths and loops, with no three in a line, so that no frog can get past another. */
function isSingleFile({ hopsFrom }: LeapPuzzle): boolean {
  return hopsFrom.every((hops) => hops.length <= 2 && hops.every(({ over }) => over.length === 0));
}

/** A reason that proves the puzzle impossible, the easiest to see first; null if there is none of these kinds. */
function reasonAgainst(puzzle: LeapPuzzle): NoteOf<(typeof LEAP_LESSON_WORDS.en)['reasons']> | null {
  const { back, ring } = puzzle.setup;
  const goAnyWay = back || !puzzle.start.some((cell) => cell === WHITE || cell === BLACK);
  const goesForward = !goAnyWay && !ring;
  const isTooFar = (position: Position): boolean => goesForward && overshoots(puzzle, position);
  if (mustCrossWater(puzzle)) return ['water'];
  if (isTooFar(puzzle.start)) return ['mustGoBack'];
  const [stuck] = puzzle.jammed(puzzle.start);
  if (stuck !== undefined) return ['neverLeaves', stuck + 1];
  const undoing = reversed(puzzle);
  const [stranded] = undoing.jammed(undoing.start);
  if (stranded !== undefined) return ['neverArrives', stranded + 1];

  const isSpoilt = (position: Position): boolean => isTooFar(position) || puzzle.jammed(position).length > 0;
  const safe = reachable(puzzle, goesForward ? isSpoilt : undefined);
  if (!safe || safe.some((position) => puzzle.isGoal(position))) return null;
  if (goesForward) return safe.length === 1 ? ['jamsAtOnce'] : ['alwaysJams', safe.length];
  return goAnyWay && isSingleFile(puzzle) ? ['noJumps'] : ['fewPositions', safe.length];
}

export function explain({ puzzle, language }: Tutor<LeapPuzzle>): Explanation | null {
  const words = LEAP_LESSON_WORDS[language];
  const { start, goal, width } = puzzle.setup;
  const reason = puzzle.obstacle ? null : reasonAgainst(puzzle);
  const figure = width === start.length && <Crossings position={start} goal={goal} label={words.crossings} />;
  return reason && { question: words.whatStops, figure, reason: tell(words.reasons, reason) };
}
