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
 * Ranks and unranks the permutations of a multiset: every way to put the same pieces on the same pads, in dictionary
 * order. A "place" counts the pads alone, leaving out cells with no pad. A "bag" is the pieces that are still to be
 * placed: its count of each kind, as the digits of one mixed-radix number.
 */
export class Arrangements {
  /** The arrangement that `unrank` gave last. A caller that changes it must change it back. */
  readonly cells: Uint8Array;
  readonly #pads: Uint8Array;
  readonly #placeOfPad: Uint8Array;
  readonly #pieceOfKind: Uint8Array;
  readonly #kindOfPiece: Uint8Array;
  /** What taking out one piece of each kind subtracts from a bag. */
  readonly #strides: Int32Array;
  /** For each bag, how many arrangements it has. */
  readonly #sizes: Float64Array;
  /** For each bag and kind, how many of the bag's arrangements begin with an earlier kind. */
  readonly #earlier: Float64Array;
  /** For each place in `cells`: the bag of the pieces from there on, and their rank among that bag's arrangements. */
  readonly #bagAt: Int32Array;
  readonly #rankAt: Float64Array;

  constructor(cells: readonly number[], pads: readonly number[]) {
    const pieces = pads.map((pad) => cells[pad]);
    const kinds = [...new Set(pieces)];
    const counts = kinds.map((kind) => pieces.filter((piece) => piece === kind).length);
    this.cells = Uint8Array.from(cells);
    this.#pads = Uint8Array.from(pads);
    this.#placeOfPad = Uint8Array.from(cells, (_, cell) => pads.indexOf(cell));
    this.#pieceOfKind = Uint8Array.from(kinds);
    this.#kindOfPiece = new Uint8Array(Math.max(...kinds) + 1).map((_, piece) => kinds.indexOf(piece));
    this.#strides = new Int32Array(kinds.length);

    let bags = 1;
    for (const [kind, count] of counts.entries()) {
      this.#strides[kind] = bags;
      bags *= count + 1;
    }

    const sizes = new Float64Array(bags);
    sizes[0] = 1;
    this.#earlier = new Float64Array(bags * kinds.length);
    for (let bag = 1; bag < bags; bag++) {
      for (const [kind, stride] of this.#strides.entries()) {
        this.#earlier[bag * kinds.length + kind] = sizes[bag];
        const inBag = Math.floor(bag / stride) % (counts[kind] + 1);
        if (inBag > 0) sizes[bag] += sizes[bag - stride];
      }
    }
    this.#sizes = sizes;

    this.#bagAt = new Int32Array(pads.length + 1);
    this.#rankAt = new Float64Array(pads.length + 1);
    for (let place = pads.length - 1; place >= 0; place--) {
      const kind = this.#kindOfPiece[pieces[place]];
      this.#bagAt[place] = this.#bagAt[place + 1] + this.#strides[kind];
      this.#rankAt[place] = this.#rankAt[place + 1] + this.#earlier[this.#bagAt[place] * kinds.length + kind];
    }
  }

  rank(cells: ArrayLike<number>): number {
    return this.#rankOfPlaces(cells, 0, this.#pads.length);
  }

  /**
   * Turns `cells` into the arrangement of this rank. A search asks for similar arrangements one after another, so only
   * the places from the first difference to the last are worked out again.
   */
  unrank(wanted: number): void {
    const [bagAt, rankAt, earlier] = [this.#bagAt, this.#rankAt, this.#earlier];
    const kinds = this.#strides.length;
    const change = wanted - rankAt[0];
    if (change === 0) return;

    // A piece stays where it is if rearranging the pieces after it can make up the whole change of rank.
    let place = 0;
    for (; this.#canAbsorb(place + 1, change); place++) rankAt[place] += change;

    let bag = bagAt[place];
    let rank = rankAt[place] + change;
    // Once the bag and the rank are what they were, so are all the pieces that follow.
    for (; bag !== bagAt[place] || rank !== rankAt[place]; place++) {
      bagAt[place] = bag;
      rankAt[place] = rank;
      const row = bag * kinds;
      // Counting has no branch to mispredict, which makes it quicker than stopping at the right kind.
      let kind = 0;
      for (let later = 1; later < kinds; later++) kind += +(earlier[row + later] <= rank);
      this.cells[this.#pads[place]] = this.#pieceOfKind[kind];
      rank -= earlier[row + kind];
      bag -= this.#strides[kind];
    }
  }

  /** The rank of `cells`, where two pads have swapped pieces since `unrank`. Only the places between them count anew. */
  rankAfterSwap(pad: number, otherPad: number): number {
    const first = this.#placeOfPad[Math.min(pad, otherPad)];
    const end = this.#placeOfPad[Math.max(pad, otherPad)] + 1;
    const before = this.#rankAt[0] - this.#rankAt[first];
    return before + this.#rankOfPlaces(this.cells, first, end) + this.#rankAt[end];
  }

  #canAbsorb(place: number, change: number): boolean {
    const rank = this.#rankAt[place] + change;
    return rank >= 0 && rank < this.#sizes[this.#bagAt[place]];
  }

  #rankOfPlaces(cells: ArrayLike<number>, first: number, end: number): number {
    const kinds = this.#strides.length;
    let bag = this.#bagAt[first];
    let rank = 0;
    for (let place = first; place < end; place++) {
      const kind = this.#kindOfPiece[cells[this.#pads[place]]];
      rank += this.#earlier[bag * kinds + kind];
      bag -= this.#strides[kind];
    }
    return rank;
  }
}
