import './lessons.css';
import type { FamilyLessons } from '../../../ui/lesson/familyLessons';
import { Thumb } from '../board/miniatures';
import { kindsOf, waysOf } from '../methods';
import type { PourPuzzle } from '../rules/puzzle';
import { EDO } from '../story/edo';
import { teachCycle } from './cycle';
import { Extras } from './Extras';
import { edoIn26, teachEdo } from './edo';
import { explain } from './impossible';
import { Sketch } from './Sketch';
import { teachShares } from './shares';
import { POUR_LESSON_WORDS } from './words';

const pourLessons: FamilyLessons<PourPuzzle> = {
  waysOf: (puzzle, from) => [...waysOf(puzzle, from), ...(puzzle.id === EDO && !from ? [edoIn26(puzzle)] : [])],
  kindsOf,
  *teach(tutor, ways) {
    if (tutor.puzzle.id === EDO) return yield* teachEdo(tutor, ways);
    if (ways[0].method === 'shares') return yield* teachShares(tutor, ways[0]);
    const ending = yield* teachCycle(tutor, ways);
    return tutor.puzzle.setup.tap
      ? { ...ending, onward: { to: 'play', ids: pourLessons.practice.cycleAtTap } }
      : ending;
  },
  explain,
  backwardsTip: (language) => POUR_LESSON_WORDS[language].backwardsTip,
  practice: {
    cycle: ['pour_13-8-5_13-0-0_any-6', 'pour_12-7-5_12-0-0_6-6-0', 'pour_14-11-3_14-0-0_7-7-0'],
    cycleAtTap: ['pour_5-7_0-0_any-4_tap_drain', 'pour_3-8_0-0_any-7_tap_drain', 'pour_5-8_0-0_any-4_tap_drain'],
    shares: ['pour_12-7-7-3_12-0-0-0_4-4-4-0', 'pour_18-8-8-5_18-0-0-0_6-6-6-0', 'pour_24-10-10-3_24-0-0-0_8-8-8-0'],
    backwards: ['pour_4-7-7_4-7-7_0-0-6_drain', 'pour_3-4-4_3-4-4_0-0-2_drain'],
  },
  firstLesson: 'pour_8-5-3_8-0-0_4-4-0',
  Stone: Thumb,
  Extras,
  Sketch,
};

export default pourLessons;
