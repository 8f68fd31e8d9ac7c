import { expect, test } from '@playwright/test';
import { findFirefox, findWebKit } from '../scripts/browsers.js';
import { startFirefox, startWebKit } from './drivers';
import { EDO, EDO_ROUTE, FROGS, frogRoute, TEN, TEN_IN_NINE } from './game';

const FROG_TAPS = frogRoute('frogs-white-first').match(/\d(?=\.)/g);

async function win(browser, id, spots) {
  await browser.sees(`[data-puzzle="${id}"][data-optimal] [data-spot]`);
  for (const spot of spots) await browser.tap(`[data-spot="${spot}"]`);
  await browser.sees('[data-stars="3"]');
}

test('the main journey is played in WebKit', async ({ baseURL }) => {
  test.skip(!process.env.CI && !findWebKit(), 'WebKitWebDriver is not installed');
  const browser = await startWebKit();
  try {
    await browser.goto(baseURL);
    await browser.tap(`a[href="#/play/${EDO}"]`);
    await win(browser, EDO, EDO_ROUTE.match(/\d/g));

    await browser.goto(`${baseURL}#/play/${FROGS}`);
    await browser.sees(`[data-puzzle="${FROGS}"][data-optimal="15"]`);
    await browser.tap('[data-spot="3"]');
    await browser.tap('.controls .help button');
    await browser.sees('[data-hint="5.3"]');
    await browser.tap('[data-opens="replay"]');
    await browser.sees('.replay-bar');
    await browser.sees('[data-moves="3"]');
    await browser.goto(`${baseURL}icon.svg`);
    await browser.goto(`${baseURL}#/play/${FROGS}`);
    await browser.sees('[data-position="AAoABBB"][data-moves="1"]');

    await browser.tap('.play-head > button');
    await browser.sees('dialog[open]');
    await expect.poll(() => browser.run(() => document.querySelector('dialog').getAnimations().length)).toBe(0);
    await browser.tapAt(4, 4);
    await browser.sees('dialog', false);
    expect(await browser.run(() => getComputedStyle(document.body).backgroundColor)).toBe('rgb(246, 239, 223)');
  } finally {
    browser.stop();
  }
});

test('both families are won by touch in Firefox', async ({ baseURL }, info) => {
  test.skip(!process.env.CI && !findFirefox(), 'Firefox is not installed');
  const browser = await startFirefox(info.outputPath('profile'));
  try {
    await browser.goto(`${baseURL}#/play/${TEN}`);
    await browser.run(() =>
      addEventListener('pointerdown', (event) => Object.assign(document.body.dataset, { pointer: event.pointerType })),
    );
    await win(browser, TEN, TEN_IN_NINE.match(/\d/g));
    await browser.goto(`${baseURL}#/play/${FROGS}`);
    await win(browser, FROGS, FROG_TAPS);
    await browser.sees('[data-pointer="touch"]');
  } finally {
    browser.stop();
  }
});
