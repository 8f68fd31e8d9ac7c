import type { Size } from '../../ui/geometry';

/** Square dots written straight into pixels: tens of thousands of calls to `fillRect` would take too long for a frame. */
export class Stipple {
  readonly #image: ImageData;
  readonly #pixels: Uint32Array;
  /** Plain copies, because reading them from the DOM for every dot is slow. */
  readonly #size: Size;
  readonly #density = devicePixelRatio;
  #ink = 0;

  constructor({ width, height }: HTMLCanvasElement) {
    this.#size = { width, height };
    this.#image = new ImageData(width, height);
    this.#pixels = new Uint32Array(this.#image.data.buffer);
  }

  /** `colour` is as a computed style gives it: "rgb(1, 2, 3)". */
  dip(colour: string, opacity: number): void {
    const [red, green, blue] = (colour.match(/[\d.]+/g) ?? []).map(Number);
    [this.#ink] = new Uint32Array(Uint8Array.of(red, green, blue, 255 * opacity).buffer);
  }

  dot(x: number, y: number, radius: number): void {
    const { width, height } = this.#size;
    const side = Math.max(1, Math.round(2 * radius * this.#density));
    const left = Math.round(x * this.#density - side / 2);
    const top = Math.round(y * this.#density - side / 2);
    if (left < 0 || top < 0 || left + side > width || top + side > height) return;
    for (let row = top; row < top + side; row++) {
      for (let column = left; column < left + side; column++) this.#pixels[row * width + column] = this.#ink;
    }
  }

  /** Replaces all that the canvas shows. */
  print(pen: CanvasRenderingContext2D): void {
    pen.putImageData(this.#image, 0, 0);
  }
}
