import type { CDPSession, Page } from 'playwright-core';
import { HEADLINES } from '../src/levels';
import { longTasksDuring, press, slowDown, until, withPage, withSite } from './page';
import { buildRelease, RELEASE } from './release';
import { check, median } from './report';

const SLOWDOWN = 6;
const RUNS = { tasks: 5, script: 3 };
/** Time for the last pour to end, and for the cheer after it. */
const ENDING_MS = 2000;

async function openSlowed(page: Page): Promise<CDPSession> {
  await page.goto(`#/play/${HEADLINES[0].id}`);
  await until(page, '[data-optimal]');
  const session = await slowDown(page, SLOWDOWN);
  await page.waitForTimeout(500);
  return session;
}

async function watchToTheEnd(page: Page): Promise<void> {
  // The wait is set up first, so that it does not fall among the replay's first tasks.
  await Promise.all([until(page, '[data-moves="26"]'), press(page, 'Watch solution')]);
  await page.waitForTimeout(ENDING_MS);
}

async function longTasks(page: Page): Promise<number[]> {
  await openSlowed(page);
  return longTasksDuring(page, () => watchToTheEnd(page));
}

/** It has runs of its own, because counting frames and timing scripts make every frame longer. */
async function scriptMsPerFrame(page: Page): Promise<number> {
  const session = await openSlowed(page);
  await session.send('Performance.enable');
  const scriptSeconds = async (): Promise<number> =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ScriptDuration')?.value ?? NaN;
  const drawn = await page.evaluateHandle(() => {
    const counter = { frames: 0 };
    const count = (): void => {
      counter.frames++;
      requestAnimationFrame(count);
    };
    count();
    return counter;
  });
  const before = await scriptSeconds();
  await watchToTheEnd(page);
  return (1000 * ((await scriptSeconds()) - before)) / (await drawn.jsonValue()).frames;
}

async function compare(site: string, released: string): Promise<void> {
  /** The two builds take turns, so that a busy spell falls on both. */
  async function inTurns<Figure>(runs: number, measure: (page: Page) => Promise<Figure>): Promise<Figure[][]> {
    const [now, then]: Figure[][] = [[], []];
    for (let run = 0; run < runs; run++) {
      now.push(await withPage(site, measure));
      then.push(await withPage(released, measure));
    }
    return [now, then];
  }

  const [now, then] = await inTurns(RUNS.tasks, longTasks);
  check(
    `slowed ${SLOWDOWN} times, tasks over 50 ms in the 26-move replay (none in ${RUNS.tasks} runs)`,
    `${JSON.stringify(now)}; ${RELEASE} has ${JSON.stringify(then)}`,
    now.flat().length === 0,
  );

  const [nowMs, thenMs] = (await inTurns(RUNS.script, scriptMsPerFrame)).map(median);
  check(
    `script time for each frame of it (less than ${RELEASE})`,
    `${nowMs.toFixed(2)} ms against ${thenMs.toFixed(2)} ms, a ratio of ${(nowMs / thenMs).toFixed(2)}`,
    nowMs < thenMs,
  );
}

/** The Edo problem's replay on a slow processor, from the click that opens it, beside the first release's. */
export function benchReplay(): Promise<void> {
  return withSite('.', (site) => withSite(buildRelease(), (released) => compare(site, released)));
}
