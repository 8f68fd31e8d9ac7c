import type { ComponentType } from 'react';
import type { Route } from '../address/route';
import { FAMILY_UI } from '../families/ui';
import PlayScreen from '../features/play/PlayScreen';
import { levelOf } from '../levels';
import BrokenLink from '../shell/BrokenLink';
import { settingParts } from '../shell/LevelSetting';
import { type Lazy, lazily } from '../ui/lazily';

type Screens = { [Name in Route['screen']]: Lazy<ComponentType<Route & { screen: Name }>> };

/** The play screen comes with the first download, since nearly every visit leads to it. The rest load when opened. */
const SCREENS: Screens = {
  play: lazily(async () => ({ default: PlayScreen })),
  broken: lazily(async () => ({ default: BrokenLink })),
  home: lazily(() => import('../features/home/HomeScreen')),
  watch: lazily(() => import('../features/watch/WatchScreen')),
  daily: lazily(() => import('../features/daily/DailyScreen')),
  explore: lazily(() => import('../features/explore/ExploreScreen')),
  editor: lazily(() => import('../features/editor/EditorScreen')),
  wall: lazily(() => import('../features/embed/WallScreen')),
  embed: lazily(() => import('../features/embed/EmbedScreen')),
  class: lazily(() => import('../features/classroom/ClassScreen')),
  review: lazily(() => import('../features/classroom/results/ReviewScreen')),
  handIn: lazily(() => import('../features/classroom/results/HandInScreen')),
  receipt: lazily(() => import('../features/classroom/results/ReceiptScreen')),
  set: lazily(() => import('../features/classroom/pupil/SetScreen')),
  investigate: lazily(() => import('../features/classroom/investigate/OwnInvestigation')),
  print: lazily(() => import('../features/classroom/print/PrintScreen')),
  plan: lazily(() => import('../features/classroom/print/PlanScreen')),
};

const PLAY_OR_DAILY: Screens['play'] = lazily(() => import('../features/daily/PlayOrDaily'));

/** No level is ever a daily, so a level opens without waiting for the list of dailies. */
export function screenFor(route: Route): Lazy<unknown> {
  return route.screen === 'play' && !levelOf(route.puzzle.id) ? PLAY_OR_DAILY : SCREENS[route.screen];
}

/** What must load before a route is drawn: its screen, and its puzzle's board and setting, or else every board. */
export function partsFor(route: Route): Lazy<unknown>[] {
  const puzzle = 'puzzle' in route ? route.puzzle : null;
  const families = puzzle ? [FAMILY_UI[puzzle.family]] : Object.values(FAMILY_UI);
  return [screenFor(route), ...families.map(({ board }) => board), ...(puzzle ? settingParts(puzzle) : [])];
}
