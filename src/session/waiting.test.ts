import { expect, test, vi } from 'vitest';
import { TEN } from '../testing/puzzles';
import { play, solvedSession, solverHere } from '../testing/sessions';
import { askHint } from './hint';

/** A solved puzzle in which a hint has been asked for, and the solver is held up over it. */
async function keptWaiting() {
  const real = solverHere();
  const solver = { ...real, rest: vi.fn() };
  const session = await solvedSession(TEN, undefined, { solver });
  let release = (_?: unknown) => {};
  const held = new Promise((resolve) => (release = resolve));
  const listeners = [];
  solver.ask = (question, _, onProgress) => {
    if (onProgress) listeners.push(onProgress);
    return held.then(() => real.ask(question));
  };
  play(session, '1.3');
  const hinted = askHint(session);
  await vi.waitUntil(() => listeners.length > 0, { interval: 1 });
  return { session, solver, report: listeners[0], finish: () => Promise.all([release(), hinted]) };
}

test('a slow hint shows its progress, and says so once', async () => {
  const { session, report, finish } = await keptWaiting();
  report(1000);
  const { message } = session.state;
  report(5000);
  expect(session.state).toMatchObject({ waiting: 5000, message: { kind: 'waiting' } });
  expect(session.state.message).toBe(message);
  await finish();
  expect(session.state).toMatchObject({ waiting: null, hint: { kind: 'move' } });
});

test('cancelling a slow hint keeps the answer and the solver', async () => {
  const { session, solver, report, finish } = await keptWaiting();
  report(1000);
  session.solving.cancel();
  report(2000);
  await finish();
  expect(session.state).toMatchObject({ waiting: null, hint: null, search: { kind: 'done' } });
  expect(solver.rest).not.toHaveBeenCalled();
});
