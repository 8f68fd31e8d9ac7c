import type { Page } from 'playwright-core';
import { FEATURED } from '../src/levels';
import { benchClassroom } from './classroom';
import { bytesToFirstHint } from './download';
import { benchFirstVisit } from './firstVisit';
import { benchLargePond } from './largePond';
import { withPage, withSite } from './page';
import { check } from './report';
import { benchSaves } from './saves';
import { benchSmoothness } from './smoothness';

async function download(page: Page): Promise<void> {
  const bytes = await bytesToFirstHint(page, `#/play/${FEATURED[0].id}`);
  check('gzipped JavaScript to the first hint (at most 250 kB)', `${(bytes / 1000).toFixed(1)} kB`, bytes <= 250_000);
}

export function benchBrowser(): Promise<void> {
  return withSite('.', async (site) => {
    await withPage(site, download);
    await benchFirstVisit(site);
    await benchSmoothness(site);
    await withPage(site, benchLargePond);
    await benchClassroom(site);
    await benchSaves(site);
  });
}
