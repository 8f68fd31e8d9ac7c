import './leap.css';
import type { FamilyView } from '../../../ui/board/view';
import type { LeapPuzzle } from '../rules/puzzle';
import { type LeapLayout, layOutPond } from './layout';
import { Heading, Row, Thumb } from './miniatures';
import { Scene } from './Scene';

const view: FamilyView<LeapPuzzle, LeapLayout> = {
  moveMs: 540,
  // A rising tone for the take-off, and a falling one for the landing.
  sound: [
    { at: 0.04, length: 0.13, from: 220, to: 520 },
    { at: 0.4, length: 0.1, from: 620, to: 190 },
  ],
  layout: layOutPond,
  Scene,
  Thumb,
  Row,
  Heading,
};

export default view;
