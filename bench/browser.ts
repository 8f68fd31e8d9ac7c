import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type Browser, type CDPSession, chromium, type Page } from 'playwright-core';
import { chromiumOptions } from '../scripts/browsers.js';
import { HEADLINES, LEVELS } from '../src/levels';
import { benchClassroom } from './classroom';
import { bytesToFirstHint } from './download';
import { buildRelease, RELEASE } from './release';
import { check, median, megabytes } from './report';
import { benchSaves } from './saves';

const EDO = HEADLINES[0].id;
const LUCAS = LEVELS[LEVELS.length - 1].id;
const SLOWDOWN = 4;
const REPLAY_SLOWDOWN = 6;

/** A fresh browser for each measurement, so that its memory is that page's alone. */
async function withPage<Result>(
  site: string,
  measure: (page: Page, browser: Browser) => Promise<Result>,
): Promise<Result> {
  const browser = await chromium.launch(chromiumOptions());
  const page = await browser.newPage({
    baseURL: site,
    viewport: { width: 1280, height: 720 },
    serviceWorkers: 'block',
  });
  page.setDefaultTimeout(300_000);
  return measure(page, browser).finally(() => browser.close());
}

async function slowDown(page: Page, rate = SLOWDOWN): Promise<CDPSession> {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate });
  return session;
}

/** The lengths of the tasks over 50 ms on the page's thread while `work` runs. */
async function longTasksDuring(page: Page, work: () => Promise<unknown>): Promise<number[]> {
  const tasks = await page.evaluateHandle(() => {
    const lengths: number[] = [];
    new PerformanceObserver((list) => lengths.push(...list.getEntries().map((task) => task.duration))).observe({
      type: 'longtask',
    });
    return lengths;
  });
  await work();
  return tasks.jsonValue();
}

// Playwright's own clicks and waits run scripts on the page's thread, which would be counted against the game.
function press(page: Page, label: string): Promise<void> {
  return page.evaluate(
    (text) => [...document.querySelectorAll('button')].find((button) => button.textContent === text)?.click(),
    label,
  );
}

function until(page: Page, selector: string): Promise<unknown> {
  return page.evaluate(
    (wanted) => new Promise((done) => setInterval(() => document.querySelector(wanted) && done(null), 250)),
    selector,
  );
}

async function hint(page: Page): Promise<void> {
  await page.goto(`#/play/${EDO}`);
  await until(page, '[data-optimal]');
  await slowDown(page);
  await page.waitForTimeout(500);
  const { frames, ms } = await page.evaluate(async () => {
    const began = performance.now();
    document.querySelector<HTMLElement>('.main-controls .primary')?.click();
    for (let count = 1; ; count++) {
      await new Promise(requestAnimationFrame);
      if (document.querySelector('[data-hint] .arrow')) return { frames: count, ms: performance.now() - began };
    }
  });
  check(
    'slowed, a hint appears (within 3 frames)',
    `in frame ${frames}, after ${ms.toFixed(0)} ms`,
    frames <= 3 && ms <= 50,
  );
}

interface Replay {
  readonly longTasks: number[];
  readonly scriptMs: number;
}

/** The 26-move replay, from the click that opens it: its long tasks, and its script time for each frame drawn. */
async function replay(page: Page): Promise<Replay> {
  await page.goto(`#/play/${EDO}`);
  await until(page, '[data-optimal]');
  const session = await slowDown(page, REPLAY_SLOWDOWN);
  await session.send('Performance.enable');
  const scriptSeconds = async (): Promise<number> =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ScriptDuration')?.value ?? NaN;
  await page.waitForTimeout(500);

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
  const longTasks = await longTasksDuring(page, async () => {
    await press(page, 'Watch solution');
    await until(page, '[data-moves="26"]');
    await page.waitForTimeout(2000);
  });
  return { longTasks, scriptMs: (1000 * ((await scriptSeconds()) - before)) / (await drawn.jsonValue()).frames };
}

async function replayBesideRelease(site: string): Promise<void> {
  const now = await withPage(site, replay);
  const then = await withSite(buildRelease(), (released) => withPage(released, replay));
  check(
    `slowed ${REPLAY_SLOWDOWN} times, tasks over 50 ms in the 26-move replay (none)`,
    `${JSON.stringify(now.longTasks)}; ${RELEASE} has ${JSON.stringify(then.longTasks)}`,
    now.longTasks.length === 0,
  );
  check(
    `script time for each frame of it (less than ${RELEASE})`,
    `${now.scriptMs.toFixed(2)} ms against ${then.scriptMs.toFixed(2)} ms, a ratio of ${(now.scriptMs / then.scriptMs).toFixed(2)}`,
    now.scriptMs < then.scriptMs,
  );
}

async function lucasSlowed(page: Page): Promise<void> {
  await page.goto(`#/play/${LUCAS}`);
  await until(page, '.searching');
  await slowDown(page);
  const tasks = await longTasksDuring(page, () => until(page, '[data-optimal]'));
  check('slowed, tasks over 50 ms while Lucas’s square is solved (none)', JSON.stringify(tasks), tasks.length === 0);
}

/** The resident memory of the process that holds the page and its worker. */
async function rendererBytes(browser: Browser): Promise<number> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  const [busiest] = processInfo
    .filter(({ type }) => type === 'renderer')
    .sort((one, other) => other.cpuTime - one.cpuTime);
  return 1024 * Number(execFileSync('ps', ['-o', 'rss=', '-p', String(busiest.id)]));
}

async function lucasByHints(page: Page, browser: Browser): Promise<void> {
  await page.goto(`#/play/${EDO}`);
  await until(page, '[data-optimal]');
  const idle = await rendererBytes(browser);
  const began = performance.now();
  await page.goto(`#/play/${LUCAS}`);
  let peak = 0;
  while ((await page.locator('[data-optimal="47"]').count()) === 0) {
    peak = Math.max(peak, await rendererBytes(browser));
    await page.waitForTimeout(250);
  }
  const seconds = ((performance.now() - began) / 1000).toFixed(1);
  check(
    'Lucas’s square in the browser (under 256 MB)',
    `${seconds} s, ${megabytes(peak - idle)} more than for the Edo problem, ${megabytes(peak)} in all`,
    peak < 256e6,
  );

  while ((await page.locator('[data-stars]').count()) === 0) {
    await press(page, 'Hint');
    const [from, to] = String(await page.locator('[data-hint]').getAttribute('data-hint')).split('.');
    await page.locator(`[data-spot="${from}"]`).dragTo(page.locator(`[data-spot="${to}"]`));
  }
  const moves = await page.locator('[data-board]').getAttribute('data-moves');
  check('Lucas’s square is won by following hints (47)', `${moves} moves`, moves === '47');

  await page.goto('about:blank');
  const returned = performance.now();
  await page.goto(`#/play/${LUCAS}`);
  await page.getByRole('button', { name: 'Hint' }).click();
  await page.locator('[data-hint]').waitFor();
  const ms = performance.now() - returned;
  check('a second visit to it, from the address to a hint (about a second)', `${ms.toFixed(0)} ms`, ms < 1500);
}

async function panTheGraph(page: Page): Promise<void> {
  await page.goto('#/explore/pour_23-21-19-13_0-0-0-0_any-1-2-3_tap_drain/breadth');
  await page.getByRole('slider').press('End');
  await page.getByRole('button', { name: 'Zoom in' }).waitFor();
  const gaps = await page.locator('canvas').evaluate(async (canvas) => {
    const times = [];
    for (let frame = 0; frame <= 120; frame++) {
      canvas.dispatchEvent(
        new WheelEvent('wheel', {
          deltaY: frame % 40 < 20 ? -1 : 1,
          clientX: 400,
          clientY: 400,
          ctrlKey: true,
          cancelable: true,
        }),
      );
      times.push(await new Promise(requestAnimationFrame));
    }
    return times.slice(1).map((time, frame) => time - times[frame]);
  });
  const said = await page.getByRole('status').textContent();
  check(
    'zooming the explorer (at least 30 frames a second)',
    `${median(gaps).toFixed(1)} ms a frame; “${said}”`,
    median(gaps) < 34,
  );
}

/** Serves the build in a folder for as long as `visit` takes. */
async function withSite<Result>(folder: string, visit: (site: string) => Promise<Result>): Promise<Result> {
  const server = spawn(process.execPath, ['bin/pour-and-leap.js', '--port', '0', '--no-open'], { cwd: folder });
  try {
    return await visit(String(await once(server.stdout, 'data')).replace(/^.*(http\S+)\s*$/s, '$1'));
  } finally {
    server.kill();
  }
}

async function download(page: Page): Promise<void> {
  const bytes = await bytesToFirstHint(page, `#/play/${EDO}`);
  check('gzipped JavaScript to the first hint (at most 150 kB)', `${(bytes / 1000).toFixed(1)} kB`, bytes <= 150_000);
}

export function benchBrowser(): Promise<void> {
  return withSite('.', async (site) => {
    for (const measure of [download, hint]) await withPage(site, measure);
    await replayBesideRelease(site);
    await benchClassroom(site);
    await benchSaves(site);
    for (const measure of [panTheGraph, lucasSlowed, lucasByHints]) await withPage(site, measure);
  });
}
