// How soon a first visit can be played, as a multiple of the time that an empty React page takes in the same run.
import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Page } from 'playwright-core';
import { build } from 'vite';
import { FEATURED } from '../src/levels';
import { slowDown, withPage } from './page';
import { checkAtMost, median } from './report';

const RUNS = 7;
const SLOW_PHONE = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 90_000 };

/** Runs in the page. It presses Hint as soon as it can if a hint is awaited, and notes when the selector first matches. */
function watchFor(selector: string): void {
  let isPressed = !selector.includes('data-hint');
  const seenAt = new Promise((seen) => {
    new MutationObserver(() => {
      if (document.querySelector(selector)) seen(performance.now());
      const hint = isPressed
        ? null
        : [...document.querySelectorAll('button')].find((one) => one.textContent === 'Hint');
      isPressed ||= Boolean(hint);
      if (hint) setTimeout(() => hint.click());
    }).observe(document, { childList: true, subtree: true, attributes: true });
  });
  Object.assign(window, { seenAt });
}

export function timeTo(site: string, address: string, selector: string, onSlowPhone: boolean): Promise<number> {
  return withPage(site, async (page: Page) => {
    if (onSlowPhone) {
      const session = await slowDown(page, 4);
      await session.send('Network.enable');
      await session.send('Network.emulateNetworkConditions', SLOW_PHONE);
    }
    await page.addInitScript(watchFor, selector);
    await page.goto(address, { waitUntil: 'commit' });
    return page.evaluate(() => Reflect.get(window, 'seenAt'));
  });
}

const TARGETS = [
  { name: 'the board on a first visit', selector: '[data-spot]', onSlowPhone: false, most: 4 },
  { name: 'the first hint on a slow phone', selector: '[data-hint]', onSlowPhone: true, most: 2 },
];

export async function benchFirstVisit(site: string): Promise<void> {
  const outDir = resolve('dist/yardstick');
  await build({ root: 'bench/yardstick', base: './', configFile: false, logLevel: 'error', build: { outDir } });
  try {
    for (const { name, selector, onSlowPhone, most } of TARGETS) {
      const [game, empty]: number[][] = [[], []];
      while (game.length < RUNS) {
        game.push(await timeTo(site, `#/play/${FEATURED[0].id}`, selector, onSlowPhone));
        empty.push(await timeTo(site, 'yardstick/', 'main', onSlowPhone));
      }
      checkAtMost(
        `${name}, against an empty React page`,
        median(game) / median(empty),
        most,
        `${median(game).toFixed(0)} ms`,
      );
    }
  } finally {
    rmSync(outDir, { recursive: true });
  }
}
