import type { Key } from '../../../core/graph';
import { Packing } from '../../../core/packing';
import { type Position, samePosition } from '../../../core/puzzle';
import type { Hop } from '../rules/hops';
import type { LeapPuzzle } from '../rules/puzzle';
import { BLACK, EMPTY, NO_PAD, SYMBOLS, WHITE } from '../rules/setup';

const OPPOSITE = Int32Array.from(SYMBOLS, (_, piece) => (piece === WHITE ? BLACK : piece === BLACK ? WHITE : piece));

/** The pond turned half round, with the colours exchanged: the rules cannot tell the two apart. */
function turned(cells: Position): Position {
  return cells.map((piece) => OPPOSITE[piece]).reverse();
}

/** Packs ponds into keys. Where a half turn leaves start and goal as they are, a pond and its turn share a key. */
export class PondKeys {
  readonly keyLength: number;
  readonly isSymmetric: boolean;
  /** The pond being looked at, which the keys always match. */
  readonly cells: Int32Array;
  readonly #packing: Packing;
  /** A piece is packed as its place in this list, which is 0 for an empty pad. */
  readonly #pieces: Int32Array;
  readonly #codes: Int32Array;
  readonly #key: Key;
  readonly #turnedKey: Key;
  readonly #next: Key;
  readonly #turnedNext: Key;

  constructor({ start, goal }: Pick<LeapPuzzle, 'start' | 'goal'>) {
    const pieces = [...new Set([EMPTY, ...start])].filter((piece) => piece !== NO_PAD);
    this.#pieces = Int32Array.from(pieces);
    this.#codes = Int32Array.from(SYMBOLS, (_, piece) => Math.max(0, pieces.indexOf(piece)));
    this.#packing = new Packing(start.map((piece) => (piece === NO_PAD ? 0 : pieces.length - 1)));
    this.keyLength = this.#packing.keyLength;
    this.isSymmetric = samePosition(start, turned(start)) && samePosition(goal, turned(goal));
    this.cells = new Int32Array(start.length);
    this.#key = new Int32Array(this.keyLength);
    this.#turnedKey = new Int32Array(this.keyLength);
    this.#next = new Int32Array(this.keyLength);
    this.#turnedNext = new Int32Array(this.keyLength);
  }

  keyOf(position: Position): Key {
    for (let cell = 0; cell < position.length; cell++) {
      if (this.cells[cell] !== position[cell]) this.#put(cell, position[cell]);
    }
    return this.#lesser(this.#key, this.#turnedKey);
  }

  /** A search asks for ponds that are much alike, so only the cells that differ from the last are read. */
  lookAt(key: Key): void {
    for (let word = 0; word < key.length; word++) {
      while (key[word] !== this.#key[word]) {
        const cell = this.#packing.placeOf(word, key[word] ^ this.#key[word]);
        this.#put(cell, this.#pieces[this.#packing.valueAt(key, cell)]);
      }
    }
  }

  keyAfter({ from, to }: Hop): Key {
    const frog = this.cells[from];
    const next = this.#moved(this.#key, from, to, frog, this.#next);
    if (!this.isSymmetric) return next;
    const last = this.cells.length - 1;
    return this.#lesser(next, this.#moved(this.#turnedKey, last - from, last - to, OPPOSITE[frog], this.#turnedNext));
  }

  #moved(key: Key, from: number, to: number, frog: number, next: Key): Key {
    for (let word = 0; word < key.length; word++) next[word] = key[word];
    this.#packing.flip(next, from, this.#codes[frog]);
    this.#packing.flip(next, to, this.#codes[frog]);
    return next;
  }

  #put(cell: number, piece: number): void {
    const { cells } = this;
    const before = cells[cell];
    cells[cell] = piece;
    this.#packing.flip(this.#key, cell, this.#codes[before] ^ this.#codes[piece]);
    if (!this.isSymmetric) return;
    const turnedBits = this.#codes[OPPOSITE[before]] ^ this.#codes[OPPOSITE[piece]];
    this.#packing.flip(this.#turnedKey, cells.length - 1 - cell, turnedBits);
  }

  #lesser(key: Key, turnedKey: Key): Key {
    if (!this.isSymmetric) return key;
    let word = 0;
    while (word < key.length - 1 && key[word] === turnedKey[word]) word++;
    return key[word] <= turnedKey[word] ? key : turnedKey;
  }
}
