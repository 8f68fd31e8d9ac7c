import { vi } from 'vitest';
import { formatMoves, parseMoves } from '../core/moves';
import { puzzleOf } from '../families';
import { Save } from '../save/save';
import { MemoryStorage } from '../save/storage';
import { drag } from '../session/moving';
import { FREE_PLAY } from '../session/policy';
import { Session } from '../session/session';
import { Questions } from '../worker/questions';

/** Like a browser's, it refuses a write that would take it past its quota. */
export class TestStorage extends MemoryStorage {
  quota = Infinity;

  constructor(entries = {}) {
    super();
    for (const [key, text] of Object.entries(entries)) this.setItem(key, text);
  }

  get used() {
    return [...this.items].flat().join('').length;
  }

  get entries() {
    return Object.fromEntries(this.items);
  }

  fill() {
    this.quota = this.used;
  }

  setItem(key, text) {
    const growth = text.length - (this.getItem(key)?.length ?? -key.length);
    if (this.quota < Infinity && this.used + growth > this.quota) throw new DOMException('', 'QuotaExceededError');
    super.setItem(key, text);
  }
}

/** A tab's view of a storage. */
export const saveIn = (storage, report) => new Save({ storage: () => storage, report });

/** The real questions, answered on this thread. */
export function solverHere(questions = new Questions()) {
  return { ask: (question) => question(questions), rest() {} };
}

export function openSession(id, save = saveIn(new TestStorage()), { policy = FREE_PLAY, solver = solverHere() } = {}) {
  const session = new Session({ puzzle: puzzleOf(id), save, policy, solver });
  return Object.assign(session, { close: session.open() });
}

export async function solvedSession(...setup) {
  const session = openSession(...setup);
  await vi.waitUntil(() => session.state.search.kind === 'done', { interval: 1, timeout: 60_000 });
  return session;
}

/** Plays on from where the game stands. */
export function play(session, text) {
  const { puzzle, timeline } = session.state;
  const made = formatMoves(timeline.game.moves.slice(0, timeline.game.cursor));
  const { moves, rejected } = parseMoves(puzzle, made ? `${made}-${text}` : text);
  if (rejected) throw new Error(`Illegal: ${rejected}`);
  for (const { from, to } of moves.slice(timeline.game.cursor)) drag(session, from, to);
}
