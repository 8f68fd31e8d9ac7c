import type { ReactNode } from 'react';
import type { Marks } from '../../../core/marks';
import { clamp } from '../../../core/numbers';
import { Appearing } from '../../../ui/board/Appearing';
import { overlap, type Rect } from '../../../ui/geometry';
import type { PourLayout } from './layout';
import { emsOf } from './lengths';

type Props = NonNullable<Marks['working']> & { readonly layout: PourLayout };

const MARGIN = 6;
/** A card's height, and what its width adds to its text's, in ems. */
const CARD = { height: 1.55, padding: 1 };

/** The card is over its vessel, above any neighbour that it would cover, and left of `right`. */
function cardWithin({ layout, spot, text }: Props, right: number): Rect {
  const { size, shapes, placeOf } = layout;
  const { foot, ceiling } = placeOf(spot);
  const ems = emsOf(text.replaceAll(' ', '')) + text.split(' ').length * 0.2 + CARD.padding;
  const font = Math.min(clamp(size.height * 0.066, 18, 30), (right - 2 * MARGIN) / ems);
  const [width, height] = [ems * font, CARD.height * font];
  const left = clamp(foot.x - width / 2, MARGIN, right - MARGIN - width);
  const rims = shapes
    .map((_, vessel) => placeOf(vessel))
    .filter(({ foot: { y }, body }) => y === foot.y && body.left < left + width && body.left + body.width > left)
    .map(({ body }) => body.top);
  return { left, top: Math.max(ceiling + 2, Math.min(...rims) - height - 14), width, height };
}

/** A rule's picture would hide the card's result, so the card makes way for it. */
export function cardOf(props: Props): Rect {
  const card = cardWithin(props, props.layout.size.width);
  const rule = props.layout.rules?.find(({ box }) => overlap(box, card));
  return rule ? cardWithin(props, rule.box.left) : card;
}

/** The arithmetic of a pour, on a card with a thread down to the vessel that holds its result. */
export function Working(props: Props): ReactNode {
  const { left, top, width, height } = cardOf(props);
  const { foot, body } = props.layout.placeOf(props.spot);
  const [sum, result] = props.text.split(/(?<==)/);
  const font = height / CARD.height;
  const end = Math.max(top + height, body.top - 3);
  return (
    <Appearing className="working-card" from="translateY(14px) scale(0.85)" bounce={0.35}>
      <path d={`M${foot.x} ${top + height}V${end}`} />
      <circle cx={foot.x} cy={end} r="3" />
      <rect x={left} y={top} width={width} height={height} rx="9" />
      <text x={left + width / 2} y={top + height / 2 + font * 0.35} fontSize={font}>
        {sum}
        <tspan>{result}</tspan>
      </text>
    </Appearing>
  );
}
