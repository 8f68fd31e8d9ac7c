import './lessons.css';
import type { FamilyLessons } from '../../../ui/lesson/familyLessons';
import { Row, Thumb } from '../board/miniatures';
import { waysOf } from '../methods';
import type { PourPuzzle } from '../rules/puzzle';
import { teachCycle } from './cycle';
import { Extras } from './Extras';
import { EDO, edoIn26, teachEdo } from './edo';
import { explain } from './impossible';
import { PRACTICE } from './practice';
import { Sketch } from './Sketch';
import { teachShares } from './shares';
import { POUR_LESSON_WORDS } from './words';

const pourLessons: FamilyLessons<PourPuzzle> = {
  waysOf: (puzzle) => [...waysOf(puzzle), ...(puzzle.id === EDO ? [edoIn26(puzzle)] : [])],
  teach(tutor, ways) {
    if (tutor.puzzle.id === EDO) return teachEdo(tutor, ways);
    return ways[0].method === 'cycle' ? teachCycle(tutor, ways) : teachShares(tutor, ways);
  },
  explain,
  backwards: ({ language }) => ({ tip: POUR_LESSON_WORDS[language].backwardsTip, practice: PRACTICE.backwards }),
  Stone: Thumb,
  Row,
  listsValues: true,
  hasExtras: () => true,
  Extras,
  Sketch,
};

export default pourLessons;
