import type { Level } from '../../core/level';
import { MOST_STARS } from '../../core/score';
import { puzzleOf } from '../../families';
import { CHAPTERS, FEATURED, LEVELS } from '../../levels';
import { dailyOn } from '../../levels/daily';
import { winsIn } from '../../save/format';
import type { Save } from '../../save/save';

function wonAt(save: Save, { id }: Level): number {
  return save.get('history', id)?.firstWin?.at ?? 0;
}

/** A win is a step of the journey at a chapter's start or after the level before. Any other was a visit, by a link or the editor. */
function isOnTheWay(save: Save, level: Level, index: number): boolean {
  const isFirst = CHAPTERS.some(({ levels }) => levels[0] === level) && !save.get('own', level.id);
  return !FEATURED.includes(level) && (isFirst || index === 0 || save.get('best', LEVELS[index - 1].id) !== undefined);
}

/** The journey goes on from its latest win, so a level that was skipped waits. */
export function nextLevel(save: Save): Level {
  const times = LEVELS.map((level, index) => (isOnTheWay(save, level, index) ? wonAt(save, level) : 0));
  const latest = times.indexOf(Math.max(...times));
  return (
    [...LEVELS.slice(latest), ...LEVELS].find(({ id }) => !save.get('best', id)) ??
    LEVELS.find(({ id }) => save.get('best', id)?.stars !== MOST_STARS) ??
    LEVELS[0]
  );
}

/**
 * Today's puzzle is left out, since it has a card of its own. For a puzzle already won, a blank game does not count,
 * and nor does the winning game with some moves undone.
 */
export function isUnfinished(save: Save, id: string, today: string): boolean {
  const game = id !== dailyOn(today)?.id && save.get('game', id);
  return !!game && (!save.get('best', id) || (game.cursor > 0 && winsIn(puzzleOf(id), game.moves) === null));
}

/** The game played last, unless the journey has moved on since. */
export function nextUp(save: Save, today: string): string {
  const id = save.names('game').find((name) => isUnfinished(save, name, today) && save.get('game', name)?.cursor);
  const playedAt = (id && save.get('game', id)?.at) || 0;
  return id && LEVELS.every((level) => wonAt(save, level) <= playedAt) ? id : nextLevel(save).id;
}
