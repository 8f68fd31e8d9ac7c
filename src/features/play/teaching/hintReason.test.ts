import { expect, test, vi } from 'vitest';
import { LANGUAGES } from '../../../core/language';
import { narratorFor, puzzleOf } from '../../../families';
import { LEVELS } from '../../../levels';
import { progress } from '../../../save/progress';
import { FROGS, TEN } from '../../../testing/puzzles';
import { Questions } from '../../../worker/questions';
import { hintReason } from './hintReason';

vi.mock('../../../save/progress', async () => ({ progress: (await import('../../../save/save')).Save.inMemory() }));

const questions = new Questions();

async function reasonsAlong(id, language = 'en') {
  const puzzle = puzzleOf(id);
  const reasons = [];
  for (let position = puzzle.start; !puzzle.isGoal(position); ) {
    const advice = await questions.advice(id, position);
    const [move] = advice.insight.ahead;
    reasons.push(hintReason(puzzle, position, move, advice, language));
    position = puzzle.apply(position, move);
  }
  return reasons;
}

test('a reason says what the move achieves', async () => {
  expect((await reasonsAlong(TEN)).slice(0, 3)).toEqual([
    'It measures out 7, on the way to 4 in the 7.',
    'Taking out 3 leaves exactly 4 in the 7.',
    'It frees the 3, on the way to 1 in the 7.',
  ]);
  expect((await reasonsAlong(FROGS)).slice(0, 2)).toEqual([
    'It makes room for the black frog to jump next.',
    'It keeps the way open: pad 2 to 3 would end in a jam.',
  ]);
});

test('on every level but the largest, reasons are short, and name no method that has not been taught', async () => {
  for (const { id } of LEVELS.slice(0, -1)) {
    for (const language of LANGUAGES) {
      const names = Object.values(narratorFor(puzzleOf(id), language).methodNames);
      for (const reason of await reasonsAlong(id, language)) {
        expect(reason, id).toMatch(/^(?!.*(undefined|NaN)).{5,80}$/);
        for (const name of names) expect(reason.toLowerCase()).not.toContain(name);
      }
    }
  }
});

test('once the cycle is learnt, a reason names it', async () => {
  progress.set('learnt', 'cycle', { at: 1 });
  expect((await reasonsAlong(TEN))[1]).toBe('The cycle: taking out 3 leaves exactly 4 in the 7.');
});
