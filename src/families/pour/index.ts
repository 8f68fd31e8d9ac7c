import type { Family, FamilyWords } from '../../core/family';
import { ok } from '../../core/result';
import { pourHabit } from './levels/habit';
import { POUR_RECIPES } from './levels/recipes';
import { cyclesOf } from './methods/cycle';
import { parsePourFields } from './rules/notation';
import { PourPuzzle } from './rules/puzzle';
import { PourGraph } from './search/graph';
import { pourSpace } from './search/space';
import { pourStory } from './story';
import { intricacyOf } from './story/ancestry';
import { EDO, MOVES_OF_2010 } from './story/edo';
import { POUR_FAULT_WORDS } from './words/faultWords';
import { pourNarrator } from './words/narrator';

export const pour: Family<PourPuzzle> = {
  name: 'pour',
  parse(fields) {
    const setup = parsePourFields(fields);
    return setup.ok ? ok(new PourPuzzle(setup.value)) : setup;
  },
  space: pourSpace,
  graph: ({ setup }) => new PourGraph(setup),
  withGoal: ({ setup }, amounts) => new PourPuzzle({ ...setup, goal: { kind: 'each', amounts } }),
  rules: cyclesOf,
  intricacy: intricacyOf,
  classicRoutes: { [EDO]: MOVES_OF_2010 },
  methods: () => import('./methods'),
  habit: pourHabit,
  recipes: POUR_RECIPES,
  reader: () => import('./input/route'),
};

export const pourWords: FamilyWords<PourPuzzle> = {
  title: { en: 'Pour', ja: '油分け算', zh: '分油' },
  narrator: pourNarrator,
  story: pourStory,
  faults: POUR_FAULT_WORDS,
};
