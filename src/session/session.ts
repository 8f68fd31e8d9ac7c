import { createStore, type StoreApi } from 'zustand/vanilla';
import { withHelp } from '../core/game';
import { type Puzzle, samePosition } from '../core/puzzle';
import { gamesOf, type Timeline } from '../core/timeline';
import type { Save } from '../save/save';
import type { SolverLine } from '../worker/client';
import { coachingOf, isWon, positionOf, starsOf } from './derived';
import type { Help, Policy } from './policy';
import { SavedGames } from './savedGames';
import { Solving } from './solving';
import { type Message, PLAYING, type SessionState, WITHOUT_HELP } from './state';

export interface SessionSetup {
  readonly puzzle: Puzzle;
  /** Where its games are kept. */
  readonly save: Save;
  readonly solver: SolverLine;
  readonly policy: Policy;
}

/** One board's play of one puzzle. The actions on it are functions in the files beside this one. */
export class Session {
  readonly store: StoreApi<SessionState>;
  readonly save: Save;
  readonly policy: Policy;
  readonly savedGames: SavedGames;
  readonly solving: Solving;

  /** Making one starts nothing; `open` does. */
  constructor({ puzzle, save, solver, policy }: SessionSetup) {
    this.save = save;
    this.policy = policy;
    this.savedGames = new SavedGames(save, puzzle);
    const timeline = this.savedGames.load();
    this.store = createStore<SessionState>(() => ({
      puzzle,
      timeline,
      mode: PLAYING,
      lastStep: null,
      selected: null,
      message: { kind: timeline.game.cursor > 0 ? 'resumed' : 'opened' },
      hint: null,
      ...WITHOUT_HELP,
      search: { kind: 'running', searched: 0 },
      waiting: null,
      advice: null,
    }));
    this.solving = new Solving(this.store, solver, () => this.#scoreWaitingWins());
  }

  get state(): SessionState {
    return this.store.getState();
  }

  /** Starts the solver. Returns the function that ends it and frees its memory. */
  open(): () => void {
    this.solving.start();
    const unsubscribe = this.save.subscribe((change) => {
      const isOurs = this.state.timeline.game.standing !== 'borrowed';
      if (change === 'import' && isOurs && this.savedGames.isOutOfDate) this.resume();
    });
    const stopCharging = this.store.subscribe((state) => {
      if (state.timeline.game.standing === 'own' && coachingOf(state)) this.takeHelp('coach');
    });
    return () => {
      stopCharging();
      unsubscribe();
      this.solving.stop();
    };
  }

  offers(help: Help): boolean {
    return this.policy.help.includes(help);
  }

  setCoach(isOn: boolean): void {
    this.store.setState({ isCoached: isOn && this.offers('coach'), message: { kind: isOn ? 'coachKey' : 'jumped' } });
  }

  tell(message: Message): void {
    this.store.setState({ message });
  }

  /** Changes what is on the board. Whatever was asked about the board before is no longer wanted. */
  show(change: Partial<SessionState>): void {
    const hasMoved = !samePosition(positionOf(this.state), positionOf({ ...this.state, ...change }));
    this.solving.dropRequest();
    this.store.setState({ selected: null, hint: null, ...(hasMoved && { advice: null, lastStep: null }), ...change });
    this.solving.fetchAdvice();
  }

  /** Saves a change to the games, and shows it. */
  commit(timeline: Timeline, change: Partial<SessionState>): void {
    this.show({ timeline: this.#keep(timeline), mode: PLAYING, ...change });
    if (isWon(this.state)) this.solving.start();
  }

  /** Puts the saved game on the board. */
  resume(): void {
    const timeline = this.savedGames.load();
    this.show({
      timeline,
      mode: PLAYING,
      ...WITHOUT_HELP,
      message: { kind: timeline.game.cursor > 0 ? 'resumed' : 'opened' },
    });
    this.#scoreWaitingWins();
  }

  /** Call it as help is shown. It marks the game on the board, unless that is won. False if it is not on offer. */
  takeHelp(help: Help): boolean {
    if (!this.offers(help)) return false;
    const { timeline } = this.state;
    if (timeline.game.standing === 'borrowed' || isWon(this.state)) return true;
    this.savedGames.count('helps');
    // A game that is marked already need not be saved again for every hint.
    if (timeline.game.standing === 'own')
      this.store.setState({ timeline: this.#keep({ ...timeline, game: withHelp(timeline.game) }) });
    return true;
  }

  /** A win is scored before its game leaves the save, where it waits if the solver has not answered. */
  #keep(timeline: Timeline): Timeline {
    if (timeline.game.standing === 'borrowed') return timeline;
    return this.savedGames.keep(timeline, (game) => starsOf(this.state, game));
  }

  #scoreWaitingWins(): void {
    const { timeline } = this.state;
    const isWaiting = gamesOf(timeline).some(
      (game) => game.standing !== 'borrowed' && starsOf(this.state, game) !== null,
    );
    if (isWaiting) this.store.setState({ timeline: this.#keep(timeline) });
  }
}
