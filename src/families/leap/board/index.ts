import './leap.css';
import type { FamilyView } from '../../../ui/board/view';
import type { LeapPuzzle } from '../rules/puzzle';
import { type LeapLayout, layOutPond } from './layout';
import { Heading, Row, Thumb } from './miniatures';
import { Scene } from './Scene';

const view: FamilyView<LeapPuzzle, LeapLayout> = {
  moveMs: 540,
  sound: 'hop',
  layout: layOutPond,
  Scene,
  Thumb,
  Row,
  Heading,
};

export default view;
