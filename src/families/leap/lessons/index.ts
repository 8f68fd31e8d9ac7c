import './lessons.css';
import type { FamilyLessons } from '../../../ui/lesson/familyLessons';
import { Thumb } from '../board/miniatures';
import { waysOf } from '../methods';
import type { LeapPuzzle } from '../rules/puzzle';
import { explain } from './impossible';
import { teach } from './teach';
import { LEAP_LESSON_WORDS } from './words';

const leapLessons: FamilyLessons<LeapPuzzle> = {
  waysOf,
  teach,
  explain,
  backwardsTip: (language) => LEAP_LESSON_WORDS[language].backwardsTip,
  practice: {
    sweep: ['leap_o3142_o1234', 'leap_o25314_o12345', 'leap_ABBABoA_BBBoAAA_back'],
    'no-jam': ['leap_AAoBAB_BBoAAA', 'leap_AAoBBAB_BBBoAAA', 'leap_AAooBB_BBooAA'],
    column: ['leap_AAB-AAB-AoB-ABB_BBA-BoA-BAA-BAA', 'leap_AAABB-AAoBB-xxBxx_BBBAA-BBoAA-xxAxx'],
    backwards: ['leap_AAo-oBB_BBo-oAA', 'leap_AAB-oBB_BBo-BAA'],
  },
  firstLesson: 'leap_AAoBB_BBoAA',
  Stone: Thumb,
};

export default leapLessons;
