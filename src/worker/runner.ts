import type { Search } from '../solver/search';

const SLICE_MS = 40;

/** A busy worker reads no messages, so a search pauses between slices to let them in. */
function pause(): Promise<void> {
  return new Promise((resume) => setTimeout(resume));
}

/** Runs searches in slices. */
export class Runner {
  /** How far the running search has come. */
  searched = 0;
  /** Searches that wait their turn. The last is the one that runs. */
  readonly #turns: symbol[] = [];
  #lastToRun: symbol | null = null;

  async run<Found>(search: Search<Found>): Promise<Found> {
    for (;;) {
      const slice = this.#slice(search);
      if (slice.done) return slice.value;
      await pause();
    }
  }

  /**
   * For searches that share their memory, and so cannot run side by side. The newest goes first. One that it
   * interrupts begins again afterwards, unless `instead` has a reply for it by then.
   */
  async runInTurn<Found>(begin: () => Search<Found>, instead?: () => Found | undefined): Promise<Found> {
    const turn = Symbol();
    this.#turns.push(turn);
    try {
      let search: Search<Found> | null = null;
      for (;;) {
        if (this.#turns.at(-1) === turn) {
          if (!search || this.#lastToRun !== turn) search = begin();
          this.#lastToRun = turn;
          const slice = this.#slice(search);
          if (slice.done) return slice.value;
        }
        await pause();
        const reply = instead?.();
        if (reply !== undefined) return reply;
      }
    } finally {
      this.#turns.splice(this.#turns.indexOf(turn), 1);
    }
  }

  #slice<Found>(search: Search<Found>): IteratorResult<number, Found> {
    const end = performance.now() + SLICE_MS;
    for (;;) {
      const step = search.next();
      if (step.done) return step;
      this.searched = step.value;
      if (performance.now() >= end) return step;
    }
  }
}
