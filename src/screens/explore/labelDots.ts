import type { Point, Rect, Size } from '../../ui/geometry';

const LINE = 13;
/** Above a dot, below it, and then a line further each way. */
const OFFSETS = [-1, 1, -2, 2];

export interface Dot extends Point {
  readonly text: string;
}

function overlap(one: Rect, other: Rect): boolean {
  return (
    one.left < other.left + other.width &&
    other.left < one.left + one.width &&
    one.top < other.top + other.height &&
    other.top < one.top + one.height
  );
}

/** Writes each dot's text where it covers no dot and no other text. Zooming in makes room for any that are left out. */
export function labelDots(pen: CanvasRenderingContext2D, dots: readonly Dot[], { width: right }: Size): void {
  const taken: Rect[] = dots.map(({ x, y }) => ({ left: x - 4, top: y - 4, width: 8, height: 8 }));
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
