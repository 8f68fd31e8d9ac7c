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
  readonly #seatOfPad: Uint8Array;
  readonly #pieceOfKind: Uint8Array;
  readonly #kindOfPiece: Uint8Array;
  /** What taking out one piece of each kind subtracts from a bag. */
  readonly #strides: Int32Array;
  readonly #fullBag: number;
  /** For each bag and kind, how many of the bag's arrangements begin with an earlier kind. */
  readonly #earlier: Float64Array;
  /** The bag, and what was left of the rank, as the last `unrank` came to each seat. */
  readonly #bagAt: Int32Array;
  readonly #restAt: Float64Array;

  constructor(cells: readonly number[], pads: readonly number[]) {
    const pieces = pads.map((pad) => cells[pad]);
    const kinds = [...new Set(pieces)];
    const counts = kinds.map((kind) => pieces.filter((piece) => piece === kind).length);
    this.#pads = Uint8Array.from(pads);
    this.#seatOfPad = Uint8Array.from(cells, (_, cell) => pads.indexOf(cell));
    this.#bagAt = new Int32Array(pads.length);
    this.#restAt = new Float64Array(pads.length + 1);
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
    return this.#rankOfSeats(cells, 0, this.#pads.length, this.#fullBag);
  }

  /** Writes the arrangement of this rank into `cells`, and notes each step for `rankAfterSwap`. */
  unrank(rank: number, cells: Uint8Array): void {
    const pads = this.#pads;
    const earlier = this.#earlier;
    const kinds = this.#strides.length;
    let bag = this.#fullBag;
    let rest = rank;
    for (let seat = 0; seat < pads.length; seat++) {
      this.#bagAt[seat] = bag;
      this.#restAt[seat] = rest;
      const row = bag * kinds;
      // Counting has no branch to mispredict, which makes it quicker than stopping at the right kind.
      let kind = 0;
      for (let later = 1; later < kinds; later++) kind += +(earlier[row + later] <= rest);
      cells[pads[seat]] = this.#pieceOfKind[kind];
      rest -= earlier[row + kind];
      bag -= this.#strides[kind];
    }
  }

  /** The rank of `cells`, where two pads have changed places since `unrank`. Only the seats between them count anew. */
  rankAfterSwap(cells: Uint8Array, pad: number, otherPad: number): number {
    const first = this.#seatOfPad[Math.min(pad, otherPad)];
    const end = this.#seatOfPad[Math.max(pad, otherPad)] + 1;
    const before = this.#restAt[0] - this.#restAt[first];
    return before + this.#rankOfSeats(cells, first, end, this.#bagAt[first]) + this.#restAt[end];
  }

  #rankOfSeats(cells: ArrayLike<number>, first: number, end: number, firstBag: number): number {
    const kinds = this.#strides.length;
    let bag = firstBag;
    let rank = 0;
    for (let seat = first; seat < end; seat++) {
      const kind = this.#kindOfPiece[cells[this.#pads[seat]]];
      rank += this.#earlier[bag * kinds + kind];
      bag -= this.#strides[kind];
    }
    return rank;
  }
}
