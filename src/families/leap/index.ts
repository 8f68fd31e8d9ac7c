import type { Family, FamilyWords } from '../../core/family';
import { ok } from '../../core/result';
import { leapHabit } from './levels/habit';
import { frogsInARow } from './levels/investigation';
import { LEAP_RECIPES } from './levels/recipes';
import { rowRules } from './methods/row';
import { parseLeapFields } from './rules/notation';
import { LeapPuzzle } from './rules/puzzle';
import { leapGraph } from './search/graph';
import { leapSpace } from './search/space';
import { leapStory } from './story';
import { intricacyOf } from './story/trail';
import { LEAP_FAULT_WORDS } from './words/faultWords';
import { leapNarrator } from './words/narrator';

export const leap: Family<LeapPuzzle> = {
  name: 'leap',
  parse(fields) {
    const setup = parseLeapFields(fields);
    return setup.ok ? ok(new LeapPuzzle(setup.value)) : setup;
  },
  space: leapSpace,
  graph: leapGraph,
  withGoal: ({ setup }, goal) => new LeapPuzzle({ ...setup, goal }),
  rules: rowRules,
  intricacy: intricacyOf,
  methods: () => import('./methods'),
  habit: leapHabit,
  recipes: LEAP_RECIPES,
  reader: () => import('./input/route'),
};

export const leapWords: FamilyWords<LeapPuzzle> = {
  title: { en: 'Leap', ja: 'カエル跳び', zh: '跳蛙' },
  narrator: leapNarrator,
  story: leapStory,
  faults: LEAP_FAULT_WORDS,
  investigations: [frogsInARow],
};
