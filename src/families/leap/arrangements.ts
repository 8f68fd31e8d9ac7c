/** How many different rows these pieces can be put in. Past 2^53 the figure is only rough. */
export function countArrangements(pieces: readonly number[]): number {
  let count = 1n;
  for (const [index, piece] of pieces.entries()) {
    const alikeSoFar = pieces.slice(0, index + 1).filter((other) => other === piece).length;
    count = (count * BigInt(index + 1)) / BigInt(alikeSoFar);
  }
  return Number(count);
}

/**
 * Numbers every way to seat the same pieces on the same pads, in dictionary order.
 * A "bag" is the pieces still to be seated: its count of each kind, as the digits of one mixed-radix number.
 */
export class Arrangements {
  readonly #pads: Uint8Array;
  readonly #pieceOfKind: Uint8Array;
  readonly #kindOfPiece: Uint8Array;
  /** What taking out one piece of each kind subtracts from a bag. */
  readonly #strides: Int32Array;
  readonly #fullBag: number;
  /** For each bag and kind, how many of the bag's arrangements begin with an earlier kind. */
  readonly #earlier: Float64Array;

  constructor(cells: readonly number[], pads: readonly number[]) {
    const pieces = pads.map((pad) => cells[pad]);
    const kinds = [...new Set(pieces)];
    const counts = kinds.map((kind) => pieces.filter((piece) => piece === kind).length);
    this.#pads = Uint8Array.from(pads);
    this.#pieceOfKind = Uint8Array.from(kinds);
    this.#kindOfPiece = new Uint8Array(Math.max(...kinds) + 1).map((_, piece) => kinds.indexOf(piece));
    this.#strides = new Int32Array(kinds.length);

    let bags = 1;
    for (const [kind, count] of counts.entries()) {
      this.#strides[kind] = bags;
      bags *= count + 1;
    }
    this.#fullBag = bags - 1;

    const arrangements = new Float64Array(bags);
    arrangements[0] = 1;
    this.#earlier = new Float64Array(bags * kinds.length);
    for (let bag = 1; bag < bags; bag++) {
      for (const [kind, stride] of this.#strides.entries()) {
        this.#earlier[bag * kinds.length + kind] = arrangements[bag];
        const inBag = Math.floor(bag / stride) % (counts[kind] + 1);
        if (inBag > 0) arrangements[bag] += arrangements[bag - stride];
      }
    }
  }

  rank(cells: ArrayLike<number>): number {
    const kinds = this.#strides.length;
    let bag = this.#fullBag;
    let rank = 0;
    for (let seat = 0; seat < this.#pads.length; seat++) {
      const kind = this.#kindOfPiece[cells[this.#pads[seat]]];
      rank += this.#earlier[bag * kinds + kind];
      bag -= this.#strides[kind];
    }
    return rank;
  }

  /** Writes the arrangement of this rank into `cells`. */
  unrank(rank: number, cells: Uint8Array): void {
    const kinds = this.#strides.length;
    let bag = this.#fullBag;
    let rest = rank;
    for (let seat = 0; seat < this.#pads.length; seat++) {
      let kind = kinds - 1;
      while (this.#earlier[bag * kinds + kind] > rest) kind--;
      cells[this.#pads[seat]] = this.#pieceOfKind[kind];
      rest -= this.#earlier[bag * kinds + kind];
      bag -= this.#strides[kind];
    }
  }
}
