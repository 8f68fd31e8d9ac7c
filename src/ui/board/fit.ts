import type { Size } from '../geometry';
import type { Layout } from './view';

/** The frame that layouts are drawn for. In a larger one the whole board is magnified, text and all. */
const DESKTOP: Size = { width: 960, height: 500 };

export interface Fit<OwnLayout extends Layout = Layout> {
  readonly layout: OwnLayout;
  /** Pixels on the screen for each of the layout's. */
  readonly zoom: number;
  readonly scrolls: boolean;
}

/** A board too large for its frame scrolls if it is played on, and shrinks if it is only a picture. */
export function fit<OwnLayout extends Layout>(
  layOut: (size: Size) => OwnLayout,
  frame: Size,
  isPicture: boolean,
  boldness = 1,
): Fit<OwnLayout> {
  const least = isPicture ? 0 : 1;
  let zoom = Math.max(1, boldness * Math.min(frame.width / DESKTOP.width, frame.height / DESKTOP.height));
  for (; ; zoom = Math.max(least, zoom * 0.9)) {
    const area = { width: frame.width / zoom, height: frame.height / zoom };
    const layout = layOut(area);
    const scrolls = layout.size.width > area.width || layout.size.height > area.height;
    if (!scrolls || zoom === least) return { layout, zoom, scrolls };
  }
}
