import { expect } from './game';
import { classroomTour } from './tours/classroom';
import { editorTour } from './tours/editor';
import { homeTour } from './tours/home';
import { learnTour } from './tours/learn';
import { playTour } from './tours/play';
import { searchTour } from './tours/search';

/**
 * Visits every screen and dialog, whatever the language and the size of the window, and calls `look` on each.
 * It finds things by their place in the page, since their names change with the language.
 */
export async function tour(game, look) {
  const { page } = game;
  const see = async (name, selector) => {
    await expect(page.locator(selector).first()).toBeVisible();
    await look(name);
  };
  await page.clock.setSystemTime(new Date(2027, 0, 6, 12));
  for (const part of [homeTour, playTour, learnTour, searchTour, classroomTour, editorTour])
    await part({ game, page, see });
}
