import './pour.css';
import type { FamilyView } from '../../../ui/board/view';
import type { PourPuzzle } from '../rules/puzzle';
import { layOutShop, type PourLayout } from './layout';
import { Heading, Row, Thumb } from './miniatures';
import { Scene } from './Scene';

const view: FamilyView<PourPuzzle, PourLayout> = {
  moveMs: 950,
  sound: 'pour',
  layout: layOutShop,
  Scene,
  Thumb,
  Row,
  Heading,
};

export default view;
