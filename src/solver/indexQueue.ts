const BLOCK_LENGTH = 1024;

type Block = Uint32Array | Float64Array;

/** A first-in, first-out queue in small blocks that are used again, so it is only as large as the frontier. */
export class IndexQueue {
  /** How many indexes have ever been pushed, and how many taken. */
  pushed = 0;
  taken = 0;
  readonly #Block: Uint32ArrayConstructor | Float64ArrayConstructor;
  readonly #waiting: Block[] = [];
  readonly #spare: Block[] = [];
  #writing: Block;
  #reading: Block;

  constructor(indexCount: number) {
    this.#Block = indexCount <= 2 ** 32 ? Uint32Array : Float64Array;
    this.#writing = this.#reading = new this.#Block(BLOCK_LENGTH);
  }

  push(index: number): void {
    this.#writing[this.pushed++ % BLOCK_LENGTH] = index;
    if (this.pushed % BLOCK_LENGTH !== 0) return;
    this.#writing = this.#spare.pop() ?? new this.#Block(BLOCK_LENGTH);
    this.#waiting.push(this.#writing);
  }

  take(): number {
    const index = this.#reading[this.taken++ % BLOCK_LENGTH];
    if (this.taken % BLOCK_LENGTH === 0) {
      this.#spare.push(this.#reading);
      [this.#reading] = this.#waiting.splice(0, 1);
    }
    return index;
  }
}
