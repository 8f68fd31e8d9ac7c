import { createElement } from 'react';
import { fail, ok } from '../core/result';
import { lazily } from '../ui/lazily';

// A family with only the compulsory parts. In `hand_3-0` stones go from one hand to the other, one at a time, until
// both hold as many.

function parse([field = '']) {
  if (!/^\d-\d$/.test(field)) return fail(['noStart']);
  const start = field.split('-').map(Number);
  const isGoal = ([left, right]) => left === right;
  return ok({
    id: `hand_${field}`,
    family: 'hand',
    start,
    spots: [0, 1],
    movesAtOnce: true,
    oneWay: false,
    obstacle: null,
    moves: (position) => [0, 1].filter((from) => position[from] > 0).map((from) => ({ from, to: 1 - from })),
    apply: (position, { from }) => position.map((stones, hand) => stones + (hand === from ? -1 : 1)),
    isGoal,
    goalsMet: (position) => position.map(() => isGoal(position)),
    jammed: () => [],
    format: (position) => position.join('-'),
  });
}

const narrator = {
  title: 'Two hands',
  goal: 'Hold as many in each hand.',
  goalInFull: 'Hold as many in each hand.',
  rules: 'Pass one stone at a time.',
  howToMove: 'Choose a hand.',
  obstacle: null,
  sketch: null,
  columns: ['left', 'right'],
  cells: (position) => position.map(String),
  spot: (position, spot) => `Hand ${spot + 1}: ${position[spot]}`,
  spotKey: (spot) => String(spot + 1),
  board: (position) => position.join(' and '),
  selected: () => 'Chosen.',
  refusal: () => 'That hand is empty.',
  proposal: (_, { from }) => `Pass a stone from hand ${from + 1}.`,
  report: (_, { from }) => `A stone left hand ${from + 1}.`,
};

export const tiny = {
  name: 'hand',
  parse,
  words: { title: { en: 'Hands', ja: '手', zh: '手' }, narrator: () => narrator },
};

const Picture = ({ position }) => createElement('span', null, position.join(' | '));

const board = {
  moveMs: 100,
  layout: (_, size) => ({
    size,
    labels: [],
    placeOf(spot) {
      const box = { x: (spot * size.width) / 2, y: 0, width: size.width / 2, height: size.height };
      const middle = { x: box.x + box.width / 2, y: box.height / 2 };
      return { box, body: box, exit: middle, entry: middle };
    },
  }),
  Scene: Picture,
  Thumb: Picture,
  Row: Picture,
  Heading: () => null,
};

export const tinyUi = { board: lazily(async () => ({ default: board })) };
