/** A seeded stream of choices: the same seed gives the same choices on every machine. */
export class Random {
  #state = 0;

  constructor(seed: string) {
    for (const character of seed) {
      this.#state ^= character.charCodeAt(0);
      this.#state = this.#next();
    }
  }

  /** A counter, scrambled by rounds of multiplying and shifting. */
  #next(): number {
    this.#state = (this.#state + 0x9e3779b9) >>> 0;
    let bits = Math.imul(this.#state ^ (this.#state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return (bits ^ (bits >>> 16)) >>> 0;
  }

  /** Both ends included. */
  between(least: number, most: number): number {
    return least + (this.#next() % (most - least + 1));
  }

  oneIn(odds: number): boolean {
    return this.between(1, odds) === 1;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)];
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const left = [...items];
    return items.map(() => left.splice(this.between(0, left.length - 1), 1)[0]);
  }
}
