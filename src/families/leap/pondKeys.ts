import { type Key, Packing } from '../../core/graph';
import { type Position, samePosition } from '../../core/puzzle';
import { BLACK, EMPTY, type LeapSetup, NO_PAD, SYMBOLS, WHITE } from './setup';

const OPPOSITE = Int32Array.from(SYMBOLS, (_, piece) => (piece === WHITE ? BLACK : piece === BLACK ? WHITE : piece));

/** The pond turned half round, with the colours exchanged: the rules cannot tell the two apart. */
function turned(cells: Position): Position {
  return cells.map((piece) => OPPOSITE[piece]).reverse();
}

/** Packs ponds into keys. Where a half turn leaves start and goal as they are, a pond and its turn share a key. */
export class PondKeys {
  readonly keyLength: number;
  readonly isSymmetric: boolean;
  /** The pond last looked at. */
  readonly cells: Int32Array;
  readonly #packing: Packing;
  /** A piece is packed as its place in this list, which is 0 for an empty pad. */
  readonly #pieces: Int32Array;
  readonly #codes: Int32Array;
  readonly #noPads: number[];
  readonly #key: Key;
  readonly #turnedKey: Key;

  constructor({ start, goal }: LeapSetup) {
    const pieces = [...new Set([EMPTY, ...start])].filter((piece) => piece !== NO_PAD);
    this.#pieces = Int32Array.from(pieces);
    this.#codes = Int32Array.from(SYMBOLS, (_, piece) => Math.max(0, pieces.indexOf(piece)));
    this.#noPads = [...start.keys()].filter((cell) => start[cell] === NO_PAD);
    this.#packing = new Packing(start.map((piece) => (piece === NO_PAD ? 0 : pieces.length - 1)));
    this.keyLength = this.#packing.keyLength;
    this.isSymmetric = samePosition(start, turned(start)) && samePosition(goal, turned(goal));
    this.cells = new Int32Array(start.length);
    this.#key = new Int32Array(this.keyLength);
    this.#turnedKey = new Int32Array(this.keyLength);
  }

  keyOf(position: Position): Key {
    this.#key.fill(0);
    this.#turnedKey.fill(0);
    for (let cell = 0; cell < position.length; cell++) this.toggle(cell, position[cell]);
    return this.key();
  }

  lookAt(key: Key): void {
    const { cells } = this;
    this.#packing.unpack(key, cells);
    for (let word = 0; word < key.length; word++) {
      this.#key[word] = key[word];
      this.#turnedKey[word] = 0;
    }
    for (let cell = 0; cell < cells.length; cell++) {
      cells[cell] = this.#pieces[cells[cell]];
      this.#toggleTurned(cell, cells[cell]);
    }
    for (const cell of this.#noPads) cells[cell] = NO_PAD;
  }

  /** Puts a frog on an empty pad, or takes it off. Only the key changes, and not `cells`. */
  toggle(cell: number, frog: number): void {
    this.#packing.toggle(this.#key, cell, this.#codes[frog]);
    this.#toggleTurned(cell, frog);
  }

  key(): Key {
    const [key, turnedKey] = [this.#key, this.#turnedKey];
    if (!this.isSymmetric) return key;
    let word = 0;
    while (word < key.length - 1 && key[word] === turnedKey[word]) word++;
    return key[word] <= turnedKey[word] ? key : turnedKey;
  }

  #toggleTurned(cell: number, frog: number): void {
    if (this.isSymmetric)
      this.#packing.toggle(this.#turnedKey, this.cells.length - 1 - cell, this.#codes[OPPOSITE[frog]]);
  }
}
