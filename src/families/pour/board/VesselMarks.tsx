import type { ReactNode } from 'react';
import { clamp } from '../../../core/numbers';
import { Appearing } from '../../../ui/board/Appearing';
import { formatAmount } from '../rules/amount';
import { emsOf } from './lengths';
import { entryDepth, levelOf, type Shape } from './shape';

interface Props {
  readonly shape: Shape;
  readonly capacity: number;
  readonly amount: number;
}

/** The level that a hint makes for: a line across the vessel, with its amount. */
export function AimLine({ shape, capacity, amount }: Props): ReactNode {
  const figure = formatAmount(amount);
  const font = clamp(shape.width * 0.26, 15, 21);
  const [width, height] = [(emsOf(figure) + 1.1) * font, font * 1.4];
  const level = levelOf(shape, amount / capacity);
  // Near the brim the figure hangs below its line, clear of an arrow's tip. Near the shelf it rides above.
  const underArrow = entryDepth(shape.height) - shape.height + height / 2 - level;
  const middle = Math.min(Math.max(0, underArrow), -height / 2 - level);
  const line = `M${-shape.width / 2 - 2} 0h${shape.width + 4}M0 0V${middle}`;
  return (
    <Appearing className="aim-line" at={{ x: 0, y: level }} from="translateY(-14px)" bounce={0.4}>
      <path className="aim-halo" d={line} />
      <path className="aim-level" d={line} />
      <rect x={-width / 2} y={middle - height / 2} width={width} height={height} rx={height / 2} />
      <text y={middle + font * 0.35} fontSize={font}>
        {figure}
      </text>
    </Appearing>
  );
}

/** A finished share's seal. It is stamped on the middle of the liquid, or stands out of a shallow one. */
export function Seal({ shape, capacity, amount }: Props): ReactNode {
  const figure = formatAmount(amount);
  const radius = Math.max(clamp(shape.width * 0.3, 14, 23), emsOf(figure) * 6 + 4);
  const font = Math.min(radius * 1.2, (radius * 1.5) / emsOf(figure));
  const middle = (levelOf(shape, 0) + levelOf(shape, amount / capacity)) / 2;
  const at = { x: 0, y: Math.min(middle, -radius - shape.wall / 2) };
  return (
    <Appearing className="share-seal" at={at} from="scale(2.6) rotate(-24deg)" bounce={0.42}>
      <circle className="seal-face" r={radius} />
      <circle className="seal-ring" r={radius - 3} />
      <text y={font * 0.35} fontSize={font} transform="rotate(-6)">
        {figure}
      </text>
    </Appearing>
  );
}
