import { execFileSync } from 'node:child_process';
import type { Browser, Page } from 'playwright-core';
import { range } from '../src/core/numbers';
import { FEATURED, LEVELS } from '../src/levels';
import { benchClassroom } from './classroom';
import { bytesToFirstHint } from './download';
import { benchFirstVisit } from './firstVisit';
import { longTasksDuring, press, slowDown, until, withPage, withSite } from './page';
import { check, median, megabytes } from './report';
import { benchSaves } from './saves';

const EDO = FEATURED[0].id;
const LUCAS = LEVELS[LEVELS.length - 1].id;
const SLOWDOWN = 4;

async function hint(page: Page): Promise<void> {
  await page.goto(`#/play/${EDO}`);
  await until(page, '[data-optimal]');
  await slowDown(page, SLOWDOWN);
  await page.waitForTimeout(500);
  const { frames, ms } = await page.evaluate(async () => {
    const began = performance.now();
    document.querySelector<HTMLElement>('.controls .help .primary')?.click();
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

async function lucasSlowed(page: Page): Promise<void> {
  await page.goto(`#/play/${LUCAS}`);
  await until(page, '.searching');
  await slowDown(page, SLOWDOWN);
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

/** Plays the whole of a search of the Edo problem, and counts the frames in each second of it. */
async function watchSearch(page: Page, mode: string): Promise<void> {
  await page.goto(`#/explore/${EDO}/${mode}`);
  await until(page, '.search-counts .outcome');
  await page.getByRole('slider').press('End');
  await slowDown(page, SLOWDOWN);
  await press(page, 'Play');
  const times = await page.evaluate(async () => {
    const frames = [];
    do frames.push(await new Promise(requestAnimationFrame));
    while (document.querySelector('.transport [data-icon="pause"]'));
    return frames;
  });
  const seconds = (times[times.length - 1] - times[0]) / 1000;
  const rates = range(Math.floor(seconds)).map(
    (second) => times.filter((time) => Math.floor((time - times[0]) / 1000) === second).length,
  );
  check(
    `slowed, the Edo problem’s search, ${mode} (30 frames a second, within 20 s)`,
    `${median(rates)} frames in the median second, ${Math.min(...rates)} in the worst; ${seconds.toFixed(1)} s`,
    median(rates) >= 30 && seconds <= 20,
  );
}

export async function benchSearch(site: string): Promise<void> {
  for (const mode of ['breadth', 'compare']) await withPage(site, (page) => watchSearch(page, mode));
}

async function download(page: Page): Promise<void> {
  const bytes = await bytesToFirstHint(page, `#/play/${EDO}`);
  check('gzipped JavaScript to the first hint (at most 250 kB)', `${(bytes / 1000).toFixed(1)} kB`, bytes <= 250_000);
}

export function benchBrowser(): Promise<void> {
  return withSite('.', async (site) => {
    for (const measure of [download, hint]) await withPage(site, measure);
    await benchFirstVisit(site);
    await benchClassroom(site);
    await benchSaves(site);
    await benchSearch(site);
    for (const measure of [lucasSlowed, lucasByHints]) await withPage(site, measure);
  });
}
