import type { ReactNode } from 'react';
import type { FamilyView, Layout, Picture } from '../../../ui/board/view';
import type { Size } from '../../../ui/geometry';
import { HANDS } from '../rules/puzzle';

function layout(_: unknown, size: Size): Layout {
  return {
    size,
    labels: [],
    placeOf(spot) {
      const box = { left: (Number(spot) * size.width) / 2, top: 0, width: size.width / 2, height: size.height };
      const middle = { x: box.left + box.width / 2, y: box.height / 2 };
      return { box, body: box, exit: middle, entry: middle };
    },
  };
}

function Hands({ position }: Picture): ReactNode {
  return (
    <svg className="thumb" viewBox="0 0 200 80" aria-hidden="true">
      {HANDS.map((hand) => (
        <text key={hand} x={50 + 100 * hand} y="55" fontSize="44" textAnchor="middle" fill="currentColor">
          {position[hand]}
        </text>
      ))}
    </svg>
  );
}

export default {
  moveMs: 100,
  sound: [{ at: 0, length: 0.1, from: 440, to: 330 }],
  layout,
  Scene: Hands,
  Thumb: Hands,
  Row: ({ position }) => position.join(' | '),
  Heading: () => null,
} satisfies FamilyView;
