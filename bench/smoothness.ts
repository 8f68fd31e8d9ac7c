// Hints, the replay and Search on a phone's screen with the CPU slowed, against the same page's frames when it is idle.
import type { Page } from 'playwright-core';
import { range } from '../src/core/numbers';
import { FEATURED } from '../src/levels';
import { press, slowDown, until, withPage } from './page';
import { checkAtLeast, checkAtMost, median } from './report';

const EDO = FEATURED[0].id;
const PHONE = { width: 360, height: 640 };
const HINTS = 13;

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

/** Runs in the page: the time from a press of Hint to the frame that draws it. */
async function timeHint(): Promise<number> {
  await new Promise(requestAnimationFrame);
  const hint = [...document.querySelectorAll('button')].find((button) => button.textContent === 'Hint');
  const began = performance.now();
  hint?.click();
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector('[data-hint][data-aim]') || !document.querySelector('.caption .chain'));
  return performance.now() - began;
}

async function hints(page: Page): Promise<void> {
  const frameMs = await openSlowed(page, `#/play/${EDO}`, '[data-optimal]');
  const times = [];
  while (times.length < HINTS) {
    times.push(await page.evaluate(timeHint));
    await page.keyboard.type(String(await page.locator('[data-hint]').getAttribute('data-hint')).replace('.', ''));
    await page.waitForTimeout(1800);
  }
  const told = `${median(times).toFixed(0)} ms; the first ${times[0].toFixed(0)}`;
  checkAtMost('slowed, a hint with its story, in frames', median(times) / frameMs, 3, told);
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
  await withPage(site, hints);
  for (const { name, address, ready, button, least } of FILMS) {
    await withPage(site, async (page) => {
      const frameMs = await openSlowed(page, address, ready);
      const { rate, seconds } = await framesAfter(page, button);
      const told = `${rate} frames in the median second, over ${seconds.toFixed(1)} s`;
      checkAtLeast(`slowed, ${name}, against an idle page’s frame rate`, (rate * frameMs) / 1000, least, told);
    });
  }
}
