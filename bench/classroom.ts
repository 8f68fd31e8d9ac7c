import { type Browser, chromium } from 'playwright-core';
import { chromiumOptions } from '../scripts/browsers.js';
import { classCodes, TEN_PUZZLES } from '../src/testing/classes';
import { checkAtMost, median } from './report';

const RUNS = 3;

/** Pastes the text, and times the page until the grid is drawn, and until every game has been judged. */
async function timePaste({ text, cells }: { text: string; cells: number }): Promise<{ grid: number; all: number }> {
  const frame = (): Promise<number> => new Promise(requestAnimationFrame);
  const began = performance.now();
  async function until(isDone: () => boolean): Promise<number> {
    while (!isDone()) await frame();
    await frame();
    return performance.now() - began;
  }
  const field = document.activeElement;
  Object.getOwnPropertyDescriptor(HTMLTextAreaElement.prototype, 'value')?.set?.call(field, text);
  field?.dispatchEvent(new Event('input', { bubbles: true }));
  const grid = await until(() => document.querySelectorAll('[data-pupil]').length === cells);
  return {
    grid,
    all: await until(() => document.querySelector('.set-report > .stumbles + .row') !== null),
  };
}

async function checkingMs(browser: Browser, site: string, pupils: number): Promise<{ grid: number; all: number }> {
  const paste = { text: classCodes(pupils).join('\n'), cells: pupils * TEN_PUZZLES.length };
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    const page = await browser.newPage({ baseURL: site, serviceWorkers: 'block', locale: 'en' });
    await page.goto('./#/class');
    await page.getByLabel('Hand-ins').focus();
    runs.push(await page.evaluate(timePaste, paste));
    await page.close();
  }
  return { grid: median(runs.map(({ grid }) => grid)), all: median(runs.map(({ all }) => all)) };
}

export async function benchClassroom(site: string): Promise<void> {
  const browser = await chromium.launch(chromiumOptions());
  try {
    const [few, many] = [await checkingMs(browser, site, 40), await checkingMs(browser, site, 400)];
    const told = `${few.all.toFixed(0)} ms for 40, with the grid in ${few.grid.toFixed(0)}`;
    checkAtMost('checking 400 pupils, against 40', Math.max(many.grid / few.grid, many.all / few.all), 10, told);
  } finally {
    await browser.close();
  }
}
