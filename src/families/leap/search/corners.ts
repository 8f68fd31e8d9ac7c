import type { Position } from '../../../core/puzzle';
import type { Hop } from '../rules/hops';
import { BLACK, SYMBOLS, WHITE } from '../rules/setup';

/** One number counts both colours: white in its low byte, black in the next. */
const COUNTS = Int32Array.from(SYMBOLS, (_, piece) => (piece === WHITE ? 1 : piece === BLACK ? 256 : 0));

/**
 * A cell's corner is the rectangle from it to the lower right of the pond. Frogs that only go one way cross a
 * corner's edge in one direction only. So once a corner holds as many of a colour as it must in the end, no other
 * frog of that colour may cross.
 */
export class Corners {
  readonly #width: number;
  /** With a spare row of zeros below the pond. */
  readonly #counts: Int32Array;
  readonly #countsAtEnd: Int32Array;

  constructor(width: number, end: Position) {
    this.#width = width;
    this.#counts = new Int32Array(end.length + width);
    this.count(Int32Array.from(end));
    this.#countsAtEnd = this.#counts.slice();
  }

  /** The corners that hold one end of a hop and not the other. */
  crossedBy({ from, to }: Hop): Uint8Array {
    const width = this.#width;
    const holds = (corner: number, cell: number): boolean => cell >= corner && cell % width >= corner % width;
    return Uint8Array.from(this.#counts.keys()).filter((corner) => holds(corner, from) !== holds(corner, to));
  }

  count(cells: Int32Array): void {
    const width = this.#width;
    const counts = this.#counts;
    for (let rowStart = cells.length - width; rowStart >= 0; rowStart -= width) {
      let inRow = 0;
      for (let cell = rowStart + width - 1; cell >= rowStart; cell--) {
        inRow += COUNTS[cells[cell]];
        counts[cell] = inRow + counts[cell + width];
      }
    }
  }

  /** Whether a frog may cross the edges of these corners, on the board last counted. */
  allow(frog: number, crossed: Uint8Array): boolean {
    const colour = COUNTS[frog] * 0xff;
    if (colour === 0) return true;
    for (let at = 0; at < crossed.length; at++) {
      const corner = crossed[at];
      if (((this.#counts[corner] ^ this.#countsAtEnd[corner]) & colour) === 0) return false;
    }
    return true;
  }
}
