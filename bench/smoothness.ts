// Hints, the replay and Search on a phone's screen with the CPU slowed, against the same page's frames when it is idle.
import type { Page } from 'playwright-core';
import { range } from '../src/core/numbers';
import { FEATURED } from '../src/levels';
import { press, slowDown, until, withPage } from './page';
import { checkAtLeast, checkAtMost, median } from './report';

const EDO = FEATURED[0].id;
const PHONE = { width: 360, height: 640 };
const HINTS = 13;
const VISITS = 5;

/** Opens an address, slows it, and returns how long a frame lasts there while nothing moves. */
async function openSlowed(page: Page, address: string, ready: string): Promise<number> {
  await page.setViewportSize(PHONE);
  await page.goto(address);
  await until(page, ready);
  if (address.includes('explore')) await page.getByRole('slider').press('End');
  await page.waitForTimeout(1000);
  await slowDown(page, 4);
  const times = await page.evaluate(async () => {
    const frames = [];
    while (frames.length < 31) frames.push(await new Promise(requestAnimationFrame));
    return frames;
  });
  return median(times.slice(1).map((time, index) => time - times[index]));
}

/** From a press of Hint, to the start of the frame that draws it and to the end of that frame. */
interface HintTime {
  readonly drawn: number;
  readonly painted: number;
}

/** Runs in the page. */
async function timeHint(frameMs: number): Promise<HintTime> {
  const hint = [...document.querySelectorAll('button')].find((button) => button.textContent === 'Hint');
  const parts = ['[data-hint] .arrow', '[data-aim] .aim-line', '.caption .chain'];
  const began = performance.now();
  const frames = (): number => (performance.now() - began) / frameMs;
  hint?.click();
  do await new Promise(requestAnimationFrame);
  while (!parts.every((part) => document.querySelector(part)));
  const drawn = frames();
  await new Promise(requestAnimationFrame);
  return { drawn, painted: frames() };
}

/** Follows the Edo problem's first hints, and times each in frames. */
async function timeHints(page: Page, count: number): Promise<HintTime[]> {
  const frameMs = await openSlowed(page, `#/play/${EDO}`, '[data-optimal]');
  const times = [await page.evaluate(timeHint, frameMs)];
  while (times.length < count) {
    await page.keyboard.type(String(await page.locator('[data-hint]').getAttribute('data-hint')).replace('.', ''));
    await page.waitForTimeout(1800);
    times.push(await page.evaluate(timeHint, frameMs));
  }
  return times;
}

async function benchHints(site: string): Promise<void> {
  const times = await withPage(site, (page) => timeHints(page, HINTS));
  const firsts = [times[0]];
  while (firsts.length < VISITS) firsts.push(...(await withPage(site, (page) => timeHints(page, 1))));
  checkAtMost('slowed, frames until a hint and its story are drawn', median(times.map(({ drawn }) => drawn)), 3);
  checkAtMost('and until they have been painted', median(times.map(({ painted }) => painted)), 4.5);
  checkAtMost('and until a visit’s first hint is drawn', median(firsts.map(({ drawn }) => drawn)), 5.5);
}

/** Presses a button, and counts the frames in each second for as long as Pause is shown. */
async function framesAfter(page: Page, button: string): Promise<{ rate: number; seconds: number }> {
  await press(page, button);
  await until(page, '[data-icon="pause"]');
  const times = await page.evaluate(async () => {
    const frames = [];
    do frames.push(await new Promise(requestAnimationFrame));
    while (document.querySelector('[data-icon="pause"]'));
    return frames;
  });
  const seconds = (times[times.length - 1] - times[0]) / 1000;
  const inSecond = (second: number): number =>
    times.filter((time) => Math.floor((time - times[0]) / 1000) === second).length;
  return { rate: median(range(Math.floor(seconds)).map(inSecond)), seconds };
}

const FILMS = [
  { name: 'the Edo replay', address: `#/play/${EDO}`, ready: '[data-optimal]', button: 'Watch solution', least: 0.7 },
  {
    name: 'its search',
    address: `#/explore/${EDO}/breadth`,
    ready: '.search-counts .outcome',
    button: 'Play',
    least: 0.6,
  },
];

export async function benchSmoothness(site: string): Promise<void> {
  await benchHints(site);
  for (const { name, address, ready, button, least } of FILMS) {
    await withPage(site, async (page) => {
      const frameMs = await openSlowed(page, address, ready);
      const { rate, seconds } = await framesAfter(page, button);
      const told = `${rate} frames in the median second, over ${seconds.toFixed(1)} s`;
      checkAtLeast(`slowed, ${name}, against an idle page’s frame rate`, (rate * frameMs) / 1000, least, told);
    });
  }
}
