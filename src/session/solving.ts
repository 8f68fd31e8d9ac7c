import type { StoreApi } from 'zustand/vanilla';
import type { Question, SolverLine } from '../worker/client';
import { answerOf, positionOf } from './derived';
import type { SessionState } from './state';

/** A session's dealings with its solver: the search, advice fetched ahead, and the player's one open request. */
export class Solving {
  readonly #store: StoreApi<SessionState>;
  readonly #solver: SolverLine;
  readonly #onAnswer: () => void;
  #search: Promise<void> | null = null;
  #running = new AbortController();
  #advising = new AbortController();
  #request = new AbortController();

  constructor(store: StoreApi<SessionState>, solver: SolverLine, onAnswer: () => void) {
    this.#store = store;
    this.#solver = solver;
    this.#onAnswer = onAnswer;
  }

  /** Solves the puzzle, unless that is done or under way. */
  start(): void {
    this.#search ??= this.#solve();
  }

  /** Drops every open question, and frees the solver's memory. */
  stop(): void {
    this.#running.abort();
    this.#advising.abort();
    this.dropRequest();
    this.#solver.rest();
    this.#search = null;
  }

  /** Stops, and says why. The player can start it again. */
  giveUp(kind: 'cancelled' | 'failed'): void {
    this.stop();
    const { search } = this.#store.getState();
    // An answer that has come stays true, whatever has become of the solver.
    if (search.kind === 'done') this.#store.setState({ message: { kind: 'solverFailed' } });
    else this.#store.setState({ search: { kind }, message: { kind: 'verdict' } });
  }

  /** Ends the player's wait. A solver that has its answer is kept, since later hints need what it has learnt. */
  cancel(): void {
    if (answerOf(this.#store.getState())) {
      this.dropRequest();
      this.#store.setState({ message: { kind: 'backToGame' } });
    } else this.giveUp('cancelled');
  }

  dropRequest(): void {
    this.#request.abort();
    if (this.#store.getState().waiting !== null) this.#store.setState({ waiting: null });
  }

  /**
   * Asks what a hint, replay or review needs, once the puzzle is solved. Null if there is no solution to show, which
   * the player is then told, or if the board has changed or something else has been requested meanwhile.
   */
  async request<Reply>(question: Question<Reply>): Promise<Reply | null> {
    this.dropRequest();
    this.#request = new AbortController();
    const { signal } = this.#request;
    // The message is given once, so that it is spoken once.
    const wait = (searched: number): void => {
      if (signal.aborted) return;
      const isNews = this.#store.getState().waiting === null;
      this.#store.setState({ waiting: searched, ...(isNews && { message: { kind: 'waiting' } }) });
    };
    if (!answerOf(this.#store.getState())) wait(0);
    this.start();
    await this.#search;
    if (signal.aborted) return null;
    const isSolvable = answerOf(this.#store.getState())?.kind === 'solvable';
    if (!isSolvable) this.#store.setState({ message: { kind: 'verdict' } });
    const reply = isSolvable ? await this.#ask(question, signal, wait) : null;
    if (!signal.aborted) this.dropRequest();
    return reply;
  }

  fetchAdvice(): void {
    this.#advising.abort();
    const state = this.#store.getState();
    if (state.advice || state.mode.kind === 'replay' || answerOf(state)?.kind !== 'solvable' || !this.#search) return;
    this.#advising = new AbortController();
    const { signal } = this.#advising;
    void this.#ask((solver) => solver.advice(state.puzzle.id, positionOf(state)), signal).then(
      (advice) => signal.aborted || this.#store.setState({ advice }),
    );
  }

  async #solve(): Promise<void> {
    this.#running = new AbortController();
    const { puzzle, search } = this.#store.getState();
    const report = (searched: number): void => {
      if (search.kind !== 'done') this.#store.setState({ search: { kind: 'running', searched } });
    };
    report(0);
    const answer = await this.#ask((solver) => solver.answer(puzzle.id), this.#running.signal, report);
    if (!answer) return;
    this.#store.setState({ search: { kind: 'done', answer } });
    this.#onAnswer();
    this.fetchAdvice();
  }

  /** Null if it is cancelled, or if the solver is past saving. */
  async #ask<Reply>(
    question: Question<Reply>,
    signal: AbortSignal,
    onProgress?: (searched: number) => void,
  ): Promise<Reply | null> {
    try {
      const reply = await this.#solver.ask(question, signal, onProgress);
      return signal.aborted ? null : reply;
    } catch {
      if (!signal.aborted) this.giveUp('failed');
      return null;
    }
  }
}
