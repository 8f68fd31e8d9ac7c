import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';

/** The gzipped bytes of every script, worker included, that a first visit needs for a hint on this puzzle. */
export async function bytesToFirstHint(page: Page, address: string): Promise<number> {
  const scripts = new Set<string>();
  page.context().on('request', (request) => {
    const { pathname } = new URL(request.url());
    if (pathname.endsWith('.js')) scripts.add(pathname);
  });
  await page.goto(address);
  await page.getByRole('button', { name: 'Hint' }).click();
  await page.locator('[data-hint]').waitFor();
  if (![...scripts].some((script) => script.includes('worker'))) throw new Error('The worker’s script was not seen');
  return [...scripts].reduce((bytes, script) => bytes + gzipSync(readFileSync(`dist${script}`)).length, 0);
}
