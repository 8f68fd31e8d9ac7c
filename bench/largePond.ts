// Lucas's square, the hardest level for the solver, from the address to the win.
import { execFileSync } from 'node:child_process';
import type { Browser, Page } from 'playwright-core';
import { press } from './page';
import { check, checkAtMost, megabytes } from './report';

export const LUCAS = 'leap_AAABB-AAABB-AAoBB-AABBB-AABBB_BBBAA-BBBAA-BBoAA-BBAAA-BBAAA';

/** The resident memory of the process that holds the page and its worker. */
async function rendererBytes(browser: Browser): Promise<number> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  const [busiest] = processInfo
    .filter(({ type }) => type === 'renderer')
    .sort((one, other) => other.cpuTime - one.cpuTime);
  return 1024 * Number(execFileSync('ps', ['-o', 'rss=', '-p', String(busiest.id)]));
}

/** How long an address takes to be solved, and the most memory that was in use meanwhile. */
async function solve(page: Page, browser: Browser, id: string): Promise<{ ms: number; peak: number }> {
  await page.goto('about:blank');
  const began = performance.now();
  await page.goto(`#/play/${id}`);
  let peak = 0;
  do {
    await page.waitForTimeout(100);
    peak = Math.max(peak, await rendererBytes(browser));
  } while ((await page.locator('[data-optimal]').count()) === 0);
  return { ms: performance.now() - began, peak };
}

export async function benchLargePond(page: Page, browser: Browser): Promise<void> {
  const small = await solve(page, browser, 'leap_AoB_BoA');
  const first = await solve(page, browser, LUCAS);
  checkAtMost('Lucas’s square, memory against one frog a side', first.peak / small.peak, 2, megabytes(first.peak));

  while ((await page.locator('[data-stars]').count()) === 0) {
    await press(page, 'Hint');
    const [from, to] = String(await page.locator('[data-hint]').getAttribute('data-hint')).split('.');
    await page.locator(`[data-spot="${from}"]`).dragTo(page.locator(`[data-spot="${to}"]`));
  }
  const moves = await page.locator('[data-board]').getAttribute('data-moves');
  check('Lucas’s square is won by following hints (47)', `${moves} moves`, moves === '47');

  const second = await solve(page, browser, LUCAS);
  checkAtMost('a second visit to it, against the first', second.ms / first.ms, 0.5, `${second.ms.toFixed(0)} ms`);
}
