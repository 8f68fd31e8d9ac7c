import { expect, test } from 'vitest';
import { LEVELS } from '../../levels';
import { dailyOn } from '../../levels/daily';
import { Save } from '../../save/save';
import { undo } from '../../session/games';
import { play, solvedSession } from '../../testing/sessions';
import { collection } from './collection';
import { nextUp } from './nextUp';

const TODAY = '2026-12-28';

test('a level that a newcomer typed into the editor does not move the journey', async () => {
  const save = Save.inMemory();
  const id = 'pour_12-8-5_12-0-0_6-6-0';
  expect(LEVELS.map((level) => level.id)).toContain(id);
  save.set('own', id, { at: 1 });
  play(await solvedSession(id, save), '1.2-2.3-3.1-2.3-1.2-2.3-3.1');
  expect([save.get('best', id).stars, nextUp(save, TODAY)]).toEqual([3, LEVELS[0].id]);
});

test('neither a win that was undone nor today’s puzzle is offered as unfinished', async () => {
  const save = Save.inMemory();
  const session = await solvedSession('pour_4-3-1_4-0-0_2-2-0', save);
  play(session, '1.2-2.3-3.1');
  undo(session);
  play(await solvedSession(dailyOn(TODAY).id, save), '1.3');
  expect(nextUp(save, TODAY)).not.toBe(session.state.puzzle.id);
  expect([TODAY, '2026-12-29'].map((day) => [...collection(save, day, 9).keys()])).toEqual([[], [dailyOn(TODAY).id]]);
});
