// Records the README's animation: the replay of the first featured puzzle. Run `npm run record` to make it again.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import gifenc from 'gifenc';
import { chromium } from 'playwright-core';
import { PNG } from 'pngjs';
import { chromiumOptions } from './browsers.js';

const [PUZZLE] = JSON.parse(readFileSync('src/levels/journey.json', 'utf8')).featured;
const FRAME_MS = 120;
const LAST_FRAME_MS = 6000;
const MOST_FRAMES = 600;
const TRANSPARENT = 255;

/** The page's clock is stopped and moved on by hand, so the frames are even however slow the machine is. */
async function film(page) {
  await page.locator('[data-board][data-optimal]').waitFor();
  await page.getByRole('button', { name: 'Watch solution' }).click();
  await page.getByRole('slider').waitFor();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 200);
  const frames = [];
  for (let ofEnding = 0; ofEnding < 6 && frames.length < MOST_FRAMES; ) {
    frames.push(PNG.sync.read(await page.screenshot()));
    await page.clock.runFor(FRAME_MS);
    if (await page.locator('.ending').isVisible()) ofEnding++;
  }
  return frames;
}

/** A pixel that has not changed is left transparent, which makes the file many times smaller. */
function encode(frames) {
  const sample = Buffer.concat(frames.filter((_, index) => index % 20 === 5).map(({ data }) => data));
  const palette = gifenc.quantize(new Uint8Array(sample), TRANSPARENT);
  // The library's own mapping rounds colours differently from frame to frame, which makes flat areas flicker.
  const indexes = new Map();
  function indexOf(rgb) {
    if (!indexes.has(rgb))
      indexes.set(rgb, gifenc.nearestColorIndex(palette, [rgb >> 16, (rgb >> 8) & 255, rgb & 255]));
    return indexes.get(rgb);
  }
  const gif = gifenc.GIFEncoder();
  let shown = [];
  for (const [index, { data, width, height }] of frames.entries()) {
    const pixels = Uint8Array.from({ length: width * height }, (_, at) => indexOf(data.readUIntBE(4 * at, 3)));
    const changes = pixels.map((colour, at) => (colour === shown[at] ? TRANSPARENT : colour));
    const delay = index === frames.length - 1 ? LAST_FRAME_MS : FRAME_MS;
    const colours = index === 0 ? [...palette, ...Array(256 - palette.length).fill([0, 0, 0])] : undefined;
    gif.writeFrame(changes, width, height, {
      palette: colours,
      delay,
      transparent: true,
      transparentIndex: TRANSPARENT,
      dispose: 1,
    });
    shown = pixels;
  }
  gif.finish();
  return gif.bytes();
}

const server = spawn(process.execPath, ['bin/pour-and-leap.js', '--port', '0', '--no-open']);
const browser = await chromium.launch(chromiumOptions());
try {
  const [site] = /http\S+/.exec(String(await once(server.stdout, 'data')));
  const page = await browser.newPage({ viewport: { width: 780, height: 380 }, serviceWorkers: 'block' });
  await page.clock.install();
  await page.goto(`${site}#/play/${PUZZLE}`);
  writeFileSync('docs/replay.gif', encode(await film(page)));
} finally {
  await browser.close();
  server.kill();
}
