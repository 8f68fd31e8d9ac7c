import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type Browser, type CDPSession, chromium, type Page } from 'playwright-core';
import { chromiumOptions } from '../scripts/browsers.js';

/** Serves the build in a folder for as long as `visit` takes. */
export async function withSite<Result>(folder: string, visit: (site: string) => Promise<Result>): Promise<Result> {
  const server = spawn(process.execPath, ['bin/pour-and-leap.js', '--port', '0', '--no-open'], { cwd: folder });
  try {
    return await visit(String(await once(server.stdout, 'data')).replace(/^.*(http\S+)\s*$/s, '$1'));
  } finally {
    server.kill();
  }
}

/** A fresh browser for each measurement, so that its memory is that page's alone. */
export async function withPage<Result>(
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

export async function slowDown(page: Page, rate: number): Promise<CDPSession> {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate });
  return session;
}

// Playwright's own clicks and waits run scripts on the page's thread, which would be counted against the game.
export function press(page: Page, label: string): Promise<void> {
  return page.evaluate(async (text) => {
    await new Promise((ownTask) => setTimeout(ownTask));
    [...document.querySelectorAll('button')].find((button) => button.textContent === text)?.click();
  }, label);
}

export function until(page: Page, selector: string): Promise<unknown> {
  return page.evaluate(
    (wanted) => new Promise((done) => setInterval(() => document.querySelector(wanted) && done(null), 250)),
    selector,
  );
}
