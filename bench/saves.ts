import { type Browser, chromium } from 'playwright-core';
import { chromiumOptions } from '../scripts/browsers.js';
import { FEATURED } from '../src/levels';
import { checkAtMost, median } from './report';

const PAGES = {
  'opening a puzzle': { address: `#/play/${FEATURED[0].id}`, ready: '[data-spot]' },
  'opening home': { address: '#/', ready: 'a[data-optimal]' },
};
const RUNS = 5;

/** That many games under way, and as many puzzles of the player's own. */
function fillStorage(count: number): void {
  for (let index = 0; index < count; index++) {
    const id = `pour_${20 + index}-7-3_${20 + index}-0-0_any-5`;
    const game = { moves: '1.2-2.3', cursor: 2, standing: 'own', earlier: [], later: [], at: index };
    localStorage.setItem(`pour-and-leap:game:${id}`, JSON.stringify(game));
    localStorage.setItem(`pour-and-leap:own:${id}`, JSON.stringify({ at: index }));
  }
}

async function openingMs(
  browser: Browser,
  site: string,
  count: number,
  { address, ready }: { address: string; ready: string },
): Promise<number> {
  const page = await browser.newPage({ baseURL: site, serviceWorkers: 'block' });
  await page.goto('icon.svg');
  await page.evaluate(fillStorage, count);
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    await page.goto('icon.svg');
    await page.goto(`./${address}`, { waitUntil: 'commit' });
    const shown = await page.waitForFunction(
      (selector) => document.querySelector(selector) && performance.now(),
      ready,
    );
    times.push(Number(await shown.jsonValue()));
  }
  await page.close();
  return median(times);
}

export async function benchSaves(site: string): Promise<void> {
  const browser = await chromium.launch(chromiumOptions());
  try {
    for (const [name, target] of Object.entries(PAGES)) {
      const [few, many] = [await openingMs(browser, site, 500, target), await openingMs(browser, site, 5000, target)];
      checkAtMost(`${name} with 5,000 games and own puzzles, against 500`, many / few, 3, `${many.toFixed(0)} ms`);
    }
  } finally {
    await browser.close();
  }
}
