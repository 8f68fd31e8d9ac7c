import type { ReactNode } from 'react';
import { clamp } from '../../core/numbers';
import { INK } from './inks';
import type { Setting } from './setting';
import { At, Line, repeated, scatter, Wash } from './strokes';

/** Each part stands on the horizon, and has 170 of height. The middle has 400 of width, and the sides lie over it. */
interface View {
  readonly sky: string;
  /** Left out where the scene has water of its own. */
  readonly ground?: string;
  readonly middle: ReactNode;
  /** These keep to the board's two edges, however wide it is. */
  readonly left: ReactNode;
  readonly right: ReactNode;
  /** It stands in the lower left corner, and mirrored in the right, for boards that leave no room for a sky. */
  readonly corner?: ReactNode;
  /** Petals, rain or snow. */
  readonly falling?: { readonly mark: string; readonly ink: string; readonly width: number };
}

const AREA_OF_A_FLAKE = 4500;

/** Makes a view fit a board of any shape. */
export function backdropOf({ sky, ground, middle, left, right, corner, falling }: View): Setting['Backdrop'] {
  return function Backdrop({ width, height, horizon }) {
    const scale = Math.min(horizon / 150, width / 380);
    // Under a low sky the sides stay large enough to know, and the frame cuts off their tops.
    const sideScale = Math.max(scale, Math.min(0.7, horizon / 85));
    const cornerScale = clamp((width - height) / 280, 0.45, 1.7);
    const heavens = `M0 0h${width}v${horizon}H0z`;
    const over = (depth: number, count: number) =>
      scatter(count, { x: width / 2, y: depth / 2, rx: width * 0.7, ry: depth / 2 });
    return (
      <g className="woodblock">
        <Wash d={heavens} from={sky} to={INK.horizon} />
        <Wash d={heavens} from={INK.night} />
        <Line d={repeated(over(horizon * 0.7, 40))} ink={INK.star} width={1.4} />
        {ground && <Wash d={`M0 ${horizon}h${width}V${height}H0z`} from={ground} to={INK.horizon} />}
        <At x={width / 2} y={horizon} scale={scale}>
          {middle}
        </At>
        <At x={0} y={horizon} scale={sideScale}>
          {left}
        </At>
        <At x={width} y={horizon} scale={sideScale}>
          {right}
        </At>
        {[0, width].map((x) => (
          <At key={x} x={x} y={height} scale={cornerScale} flip={x > 0}>
            {corner}
          </At>
        ))}
        {falling && (
          <Line
            d={repeated(over(height, Math.round((width * height) / AREA_OF_A_FLAKE)), falling.mark)}
            ink={falling.ink}
            width={falling.width}
            opacity={0.7}
          />
        )}
      </g>
    );
  };
}
