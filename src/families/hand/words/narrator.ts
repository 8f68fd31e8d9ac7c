import { formatSpot } from '../../../core/moves';
import type { Narrator } from '../../../core/narrator';

/** A family that is released has its words in a `dictionary`, in every language. */
export const NARRATOR: Narrator = {
  title: 'Two hands',
  goal: 'Hold as many in each hand.',
  goalInFull: 'Hold as many in each hand.',
  rules: 'Pass one stone at a time.',
  howToMove: 'Choose a hand.',
  obstacle: null,
  sketch: null,
  columns: ['left', 'right'],
  cells: (position) => position.map(String),
  spot: (position, spot) => `Hand ${formatSpot(spot)} holds ${position[Number(spot)]}.`,
  spotKey: formatSpot,
  board: (position) => `The hands hold ${position.join(' and ')}.`,
  selected: (_, spot) => `Hand ${formatSpot(spot)} is chosen.`,
  refusal: () => 'That hand is empty.',
  proposal: (_, { from }) => `Pass a stone from hand ${formatSpot(from)}.`,
  report: (_, { from }) => `A stone left hand ${formatSpot(from)}.`,
};
