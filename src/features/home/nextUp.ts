import type { Level } from '../../core/level';
import { MOST_STARS } from '../../core/score';
import { FEATURED, LEVELS } from '../../levels';
import { dailyOn } from '../../levels/daily';
import type { Save } from '../../save/save';

function wonAt(save: Save, { id }: Level): number {
  return save.get('history', id)?.firstWin?.at ?? 0;
}

/** The journey goes on from the latest win, so a level that was skipped waits. A showpiece is only a visit. */
export function nextLevel(save: Save): Level {
  const times = LEVELS.map((level) => (FEATURED.includes(level) ? 0 : wonAt(save, level)));
  const latest = times.indexOf(Math.max(...times));
  return (
    [...LEVELS.slice(latest), ...LEVELS].find(({ id }) => !save.get('best', id)) ??
    LEVELS.find(({ id }) => save.get('best', id)?.stars !== MOST_STARS) ??
    LEVELS[0]
  );
}

/** The game played last, unless the journey has moved on since. Today's puzzle has a card of its own. */
export function nextUp(save: Save, today: string): string {
  const todays = dailyOn(today)?.id;
  const id = save.names('game').find((name) => name !== todays && save.get('game', name)?.cursor);
  const playedAt = (id && save.get('game', id)?.at) || 0;
  return id && LEVELS.every((level) => wonAt(save, level) <= playedAt) ? id : nextLevel(save).id;
}

/** The latest first. Each is replayed to be checked, so it stops at `most`. Games left behind by a win do not count. */
export function unfinished(save: Save, most: number): string[] {
  const ids: string[] = [];
  for (const id of save.names('game')) {
    if (ids.length === most) break;
    const game = save.get('game', id);
    if (game && (game.cursor > 0 || !save.get('best', id))) ids.push(id);
  }
  return ids;
}
