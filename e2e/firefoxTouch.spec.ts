import { expect, test } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { firefoxOptions } from '../scripts/browsers.js';
import { FROGS, frogRoute, PHONE, TEN, TEN_IN_NINE } from './game';

// Playwright's `tap` does nothing in a stock Firefox, so Puppeteer sends the touches.
test('both families are won by touch', async ({ baseURL }) => {
  const { executablePath, firefoxUserPrefs } = firefoxOptions();
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    extraPrefsFirefox: firefoxUserPrefs,
    defaultViewport: PHONE,
  });
  try {
    const page = await browser.newPage();
    await page.goto(baseURL);
    await page.evaluate(() =>
      addEventListener('pointerdown', (event) => Object.assign(document.body.dataset, { pointer: event.pointerType })),
    );
    for (const [id, spots] of [
      [TEN, TEN_IN_NINE.match(/\d/g)],
      [FROGS, frogRoute('frogs-white-first').match(/\d(?=\.)/g)],
    ]) {
      await page.evaluate((hash) => location.assign(hash), `#/play/${id}`);
      await page.waitForSelector(`[data-position="${id.split('_').at(-2)}"] [data-spot]`);
      for (const spot of spots) await page.tap(`[data-spot="${spot}"]`);
      await page.waitForSelector('[data-stars="3"]');
    }
    expect(await page.evaluate(() => document.body.dataset.pointer)).toBe('touch');
  } finally {
    await browser.close();
  }
});
