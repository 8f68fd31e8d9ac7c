import './shop.css';
import './vessel.css';
import './marks.css';
import './labels.css';
import './miniatures.css';
import { range } from '../../../core/numbers';
import type { FamilyView } from '../../../ui/board/view';
import type { PourPuzzle } from '../rules/puzzle';
import { layOutShop, type PourLayout } from './layout';
import { Heading, Row, Thumb } from './miniatures';
import { Scene } from './Scene';

const view: FamilyView<PourPuzzle, PourLayout> = {
  moveMs: 950,
  // Glugs that rise in pitch, as a filling vessel's do.
  sound: range(6).map((glug) => ({
    at: 0.26 + glug * 0.075,
    length: 0.09,
    from: 240 + glug * 34,
    to: 430 + glug * 60,
  })),
  layout: layOutShop,
  Scene,
  Thumb,
  Row,
  Heading,
};

export default view;
