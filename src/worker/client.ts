import { wrap } from 'comlink';
import type { Questions } from './questions';

/** Every question is asynchronous already, so it has the same type on either side of the worker. */
export type Solver = Pick<Questions, keyof Questions>;

export type Question<Reply> = (solver: Solver) => Promise<Reply>;

const HEARTBEAT_MS = 200;
/** Unanswered heartbeats after which a worker counts as dead. One that is still loading gets longer. */
const PATIENCE = { running: 10, loading: 50 };
const MOST_TRIES = 3;

const DIED = Symbol('died');

/** Fires `error` when the solver, or a part of it, may have failed to load: a newer release has other files. */
export const solverLoading = new EventTarget();

declare global {
  interface Window {
    /** Started by `scripts/boot.js`, while the page's own script is still on its way. */
    earlyWorker?: Worker;
  }
}

function takeWorker(): Worker {
  const { earlyWorker } = window;
  delete window.earlyWorker;
  return earlyWorker ?? new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' });
}

/** One worker, and a promise that settles when it dies. */
class Connection {
  isDead = false;
  hasSpoken = false;
  readonly #worker = takeWorker();
  readonly remote: Solver = wrap<Questions>(this.#worker);
  #announceDeath = (): void => {};
  readonly death = new Promise<typeof DIED>((resolve) => (this.#announceDeath = () => resolve(DIED)));

  constructor() {
    this.#worker.onerror = () => this.end();
    this.#worker.onmessage = () => (this.hasSpoken = true);
  }

  end(): void {
    this.isDead = true;
    this.#worker.terminate();
    // Comlink holds a worker until its proxy is collected, and these handlers would hold the proxy for ever.
    this.#worker.onerror = null;
    this.#worker.onmessage = null;
    this.#announceDeath();
  }
}

/** How the page puts questions to a solver. */
export interface SolverLine {
  /** Rejects when the signal is aborted, or if the solver cannot be had. */
  ask<Reply>(question: Question<Reply>, signal: AbortSignal, onProgress?: (searched: number) => void): Promise<Reply>;
  /** Ends the worker, which frees its memory. Abort its questions first. The next question starts a new one. */
  rest(): void;
}

/** Starts a worker when first asked, and another if that one dies. */
export class SolverClient implements SolverLine {
  #connection: Connection | null = null;

  async ask<Reply>(
    question: Question<Reply>,
    signal: AbortSignal,
    onProgress?: (searched: number) => void,
  ): Promise<Reply> {
    const aborted = new Promise<typeof DIED>((resolve) => signal.addEventListener('abort', () => resolve(DIED)));
    for (let tries = 1; tries <= MOST_TRIES; tries++) {
      signal.throwIfAborted();
      if (!this.#connection || this.#connection.isDead) this.#connection = new Connection();
      const connection = this.#connection;
      let isOpen = true;
      const heartbeat = startHeartbeat(connection, tries, (searched) => isOpen && onProgress?.(searched));
      try {
        const reply = await Promise.race([question(connection.remote), connection.death, aborted]);
        if (reply !== DIED) return reply;
      } catch (error) {
        solverLoading.dispatchEvent(new Event('error'));
        throw error;
      } finally {
        isOpen = false;
        clearInterval(heartbeat);
      }
    }
    if (!this.#connection?.hasSpoken) solverLoading.dispatchEvent(new Event('error'));
    throw new Error('The solver keeps stopping');
  }

  rest(): void {
    this.#connection?.end();
  }
}

/** A worker that runs out of memory or is killed says nothing, so silence has to be noticed. */
function startHeartbeat(
  connection: Connection,
  tries: number,
  onProgress: (searched: number) => void,
): ReturnType<typeof setInterval> {
  let unanswered = 0;
  return setInterval(async () => {
    if (++unanswered > tries * PATIENCE[connection.hasSpoken ? 'running' : 'loading']) return connection.end();
    const searched = await connection.remote.progress();
    unanswered = 0;
    onProgress(searched);
  }, HEARTBEAT_MS);
}
