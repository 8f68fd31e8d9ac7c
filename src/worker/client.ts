import { wrap } from 'comlink';
import type { Questions } from './questions';

/** Every question is asynchronous already, so it has the same type on either side of the worker. */
export type Solver = Pick<Questions, keyof Questions>;

export type Question<Reply> = (solver: Solver) => Promise<Reply>;

const PULSE_MS = 200;
/** Pulses without a sign of life after which a worker counts as dead. One that is still loading gets longer. */
const PATIENCE = { running: 10, loading: 50 };
const MOST_TRIES = 3;

const DIED = Symbol('died');

/** One worker, and a promise that settles when it dies. */
class Connection {
  readonly remote: Solver;
  readonly death: Promise<typeof DIED>;
  isDead = false;
  hasSpoken = false;
  readonly #worker = new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' });
  #announceDeath = (): void => {};

  constructor() {
    this.remote = wrap<Questions>(this.#worker);
    this.death = new Promise((resolve) => {
      this.#announceDeath = () => resolve(DIED);
    });
    this.#worker.addEventListener('error', () => this.end());
    this.#worker.addEventListener('message', () => {
      this.hasSpoken = true;
    });
  }

  end(): void {
    this.isDead = true;
    this.#worker.terminate();
    this.#announceDeath();
  }
}

/** The page's line to the solver. It starts a worker when first asked, and another if that one dies. */
export class SolverClient {
  #connection: Connection | null = null;
  #closed = false;

  /** Rejects if worker after worker dies. After `close` it never settles, so no late reply lands anywhere. */
  async ask<Reply>(question: Question<Reply>, onProgress?: (searched: number) => void): Promise<Reply> {
    for (let tries = 1; tries <= MOST_TRIES && !this.#closed; tries++) {
      if (!this.#connection || this.#connection.isDead) this.#connection = new Connection();
      const connection = this.#connection;
      const pulse = takePulse(connection, tries, onProgress);
      try {
        const reply = await Promise.race([question(connection.remote), connection.death]);
        if (reply !== DIED && !this.#closed) return reply;
      } finally {
        clearInterval(pulse);
      }
    }
    if (this.#closed) return new Promise(() => {});
    throw new Error('The solver keeps stopping');
  }

  /** Ends the worker, which frees all of its memory. */
  close(): void {
    this.#closed = true;
    this.#connection?.end();
  }
}

/** A worker that runs out of memory or is killed says nothing, so silence has to be noticed. */
function takePulse(
  connection: Connection,
  tries: number,
  onProgress?: (searched: number) => void,
): ReturnType<typeof setInterval> {
  let unanswered = 0;
  return setInterval(async () => {
    if (++unanswered > tries * PATIENCE[connection.hasSpoken ? 'running' : 'loading']) return connection.end();
    const searched = await connection.remote.progress();
    unanswered = 0;
    onProgress?.(searched);
  }, PULSE_MS);
}
