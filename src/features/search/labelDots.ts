import { overlap, type Point, type Rect, rectAround, type Size } from '../../ui/geometry';

const LINE = 13;
/** Above a dot, below it, and then a line further each way. */
const OFFSETS = [-1, 1, -2, 2];

export interface Dot extends Point {
  readonly text: string;
}

/** Writes each dot's text where it covers no dot and no other text. Zooming in makes room for any that are left out. */
export function labelDots(pen: CanvasRenderingContext2D, dots: readonly Dot[], { width: right }: Size): void {
  const taken: Rect[] = dots.map((dot) => rectAround(dot, 8, 8));
  Object.assign(pen, { font: '11px system-ui, sans-serif', textAlign: 'left' });
  for (const { x, y, text } of dots) {
    const width = pen.measureText(text).width + 3;
    const left = Math.max(2, Math.min(right - width, x - width / 2));
    const box = OFFSETS.map((lines) => ({ left, top: y + lines * (LINE + 1) - LINE / 2, width, height: LINE })).find(
      (place) => !taken.some((other) => overlap(place, other)),
    );
    if (!box) continue;
    taken.push(box);
    pen.fillText(text, box.left, box.top + LINE - 3);
  }
}
