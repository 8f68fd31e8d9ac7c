import type { Chapter, Level } from '../core/level';
import { FAMILY_UI } from '../families/ui';
import JOURNEY from './journey.json';

const OFFERED = Object.values(FAMILY_UI).flatMap((family) => family.chapters ?? []);

/** In the order of play. The families take turns, and each one's chapters get harder. */
export const CHAPTERS: readonly Chapter[] = JOURNEY.chapters.flatMap((name) =>
  OFFERED.filter((chapter) => chapter.name === name),
);

export const LEVELS: readonly Level[] = CHAPTERS.flatMap((chapter) => chapter.levels);

/** The levels that Home shows large. */
export const FEATURED: readonly Level[] = JOURNEY.featured.flatMap((id) => levelOf(id) ?? []);

export function levelOf(id: string): Level | undefined {
  return LEVELS.find((level) => level.id === id);
}

export function levelAfter(level: Level): Level | undefined {
  return LEVELS[LEVELS.indexOf(level) + 1];
}

export function settingOf(id: string): string | undefined {
  return levelOf(id)?.setting ?? CHAPTERS.find(({ levels }) => levels.some((level) => level.id === id))?.setting;
}
