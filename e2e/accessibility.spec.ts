import { violationsOn } from './axe';
import { expect, TEN, test } from './game';
import { tour } from './screens';

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

function misfitsOn(page) {
  return page.locator('button, a, input, select').evaluateAll((controls) =>
    controls.flatMap((control) => {
      const box = control.getBoundingClientRect();
      // The road scrolls sideways, so it is its frame that must fit.
      const { left, right } = control.closest('.road')?.getBoundingClientRect() ?? box;
      const least = control.matches('[data-spot]') ? 24 : 44;
      const fits = Math.min(box.width, box.height) >= least - 0.1 && left >= 0 && right <= innerWidth + 0.5;
      return fits || !control.checkVisibility() ? [] : `${control.outerHTML.slice(0, 120)} ${JSON.stringify(box)}`;
    }),
  );
}

test.describe('every screen', () => {
  test.slow();

  // A tour is slow, so windows that have the same screens share one. 640×360 is a 1280×720 window at 200% zoom.
  for (const [theme, windows] of Object.entries({ light: ['1280×720'], dark: ['740×390', '640×360', '320×568'] })) {
    test(`fits ${windows.join(', ')}, with controls of 44 px, and passes axe in the ${theme} theme`, async ({
      page,
      game,
    }) => {
      async function resize(window) {
        const [width, height] = window.split('×').map(Number);
        await page.setViewportSize({ width, height });
        // Boards are laid out by script, in the frame after the one that sees their new size.
        await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
      }
      await resize(windows.at(-1));
      await page.emulateMedia({ colorScheme: theme });
      await tour(game, async (name) => {
        for (const window of windows) {
          await resize(window);
          expect.soft(await misfitsOn(page), `${name} at ${window}`).toEqual([]);
        }
        expect.soft(await violationsOn(page, WCAG), name).toEqual([]);
      });
    });
  }

  for (const [locale, lang] of [
    ['ja-JP', 'ja'],
    ['zh-CN', 'zh-Hans'],
  ]) {
    test.describe(locale, () => {
      test.use({ locale });

      test('has no English left', async ({ page, game }) => {
        await tour(game, async (name) => {
          await expect(page.locator('html')).toHaveAttribute('lang', lang);
          const text = await page.locator('body').ariaSnapshot();
          const spoken = text.replace(
            /- \/(url|placeholder):.*|https?:\S*|pour_\S*|npm run share|PL1-\S*|^\s*- '?[a-z]+|\[[a-z]+(=\w+)?\]/gm,
            '',
          );
          // Ann is the tour's pupil.
          const english = (spoken.match(/[A-Za-z]{3,}/g) ?? []).filter(
            (word) => !/^(Pour|Leap|English|Enter|Esc|Ann|Safari|SVG|DOT|CSV|[ABo]+)$/.test(word),
          );
          expect.soft(english, name).toEqual([]);
        });
      });
    });
  }
});

test('the language switch is remembered', async ({ page, game }) => {
  await game.open(TEN);
  await game.press('Settings');
  await game.press('中文');
  await expect(page.getByRole('dialog')).toContainText('动画');
  await page.reload();
  await expect(game.button('提示')).toBeVisible();
});

test('with reduced motion a pour is over at once', async ({ page, game }) => {
  const streamsSeen = async (reducedMotion) => {
    await page.emulateMedia({ reducedMotion });
    await page.reload();
    await game.press('Restart');
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
    await page.keyboard.press('1');
    await page.keyboard.press('2');
    await page.clock.runFor(450);
    const streams = await page.locator('.stream').count();
    await page.clock.resume();
    return streams;
  };
  await page.clock.install();
  await game.open(TEN);
  expect([await streamsSeen('no-preference'), await streamsSeen('reduce')]).toEqual([1, 0]);
});

test('sound is off until it is asked for', async ({ page, game }) => {
  await page.addInitScript(() => {
    window.tones = 0;
    OscillatorNode.prototype.start = () => window.tones++;
    OscillatorNode.prototype.stop = () => {};
  });
  await game.open(TEN);
  await game.play('1.2');
  expect(await page.evaluate(() => window.tones)).toBe(0);
  await game.press('Settings');
  await page.getByRole('switch', { name: 'Sound' }).check();
  await game.press('Close');
  await game.play('2.3');
  await expect.poll(() => page.evaluate(() => window.tones)).toBeGreaterThan(0);
});
