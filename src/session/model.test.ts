// Random sequences of all that a player and a browser can do, held to two promises.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bestMoves } from '../core/answer';
import { formatMoves, parseMoves } from '../core/moves';
import { legalMoves } from '../core/puzzle';
import * as timelines from '../core/timeline';
import { puzzleOf } from '../families';
import { exportProgress } from '../save/export';
import { importProgress } from '../save/transfer';
import { seeded } from '../testing/puzzles';
import { openSession, saveIn, solverHere, TestStorage } from '../testing/sessions';
import { Questions } from '../worker/questions';
import { answerOf, isWon, positionOf, starsOf } from './derived';
import { borrow, redo, reopenBest, restart, undo } from './games';
import { askHint } from './hint';
import { drag } from './moving';
import { takeOver, watch } from './replay';
import { openReview } from './review';
import { SavedGames } from './savedGames';
import { backToGame, goToStep } from './stepping';

const ID = 'pour_4-3-1_4-0-0_2-2-0';
const FEWEST = 3;
const puzzle = puzzleOf(ID);
const questions = new Questions();
const LINKS = ['1.2', '1.3-3.2', '1.2-2.3', '1.2-2.3-3.1'];

const nameOf = (game) => `${game.standing} ${formatMoves(game.moves)}`;

/** The games that a player who opened the puzzle now could reach with Undo and Redo. */
function reachable(save) {
  const found = new Set();
  let timeline = new SavedGames(save, puzzle).load();
  while (timelines.canUndo(timeline)) timeline = timelines.undo(timeline);
  for (; ; timeline = timelines.redo(timeline)) {
    if (timeline.game.moves.length > 0) found.add(nameOf(timeline.game));
    if (!timelines.canRedo(timeline)) return found;
  }
}

class World {
  storage = new TestStorage();
  /** What the contract says of the game on the board, worked out apart from the session. */
  standing = 'own';
  /** Every game that has been on the board or come in a file. */
  known = new Set();

  async open() {
    this.session?.close();
    this.save = saveIn(this.storage);
    this.session = openSession(ID, this.save, { solver: solverHere(questions) });
    await this.settle();
  }

  async settle() {
    while (!answerOf(this.session.state)) await questions.answer(ID);
  }

  get game() {
    return this.session.state.timeline.game;
  }

  get isPlaying() {
    return this.session.state.mode.kind === 'game';
  }

  chargeHelp() {
    if (this.standing === 'own' && !isWon(this.session.state)) this.standing = 'helped';
  }

  /** A game that comes back must come back as it was. */
  recognise() {
    const names = [this.game, ...(this.session.state.isCoached ? [{ ...this.game, standing: 'own' }] : [])].map(nameOf);
    if (this.game.moves.length > 0) expect(names.some((name) => this.known.has(name))).toBe(true);
    this.standing = this.game.standing;
  }

  move(move) {
    if (!move || !this.isPlaying) return;
    drag(this.session, move.from, move.to);
  }
}

/** These carry on the game on the board, so it may come out changed. */
const CARRYING_ON = {
  anyMove(world, pick) {
    const moves = legalMoves(puzzle, positionOf(world.session.state));
    world.move(moves[pick % moves.length]);
  },
  bestMove: async (world) => world.move(bestMoves(await questions.advice(ID, positionOf(world.session.state)))[0]),
  hint(world) {
    if (world.isPlaying) world.chargeHelp();
    return askHint(world.session);
  },
  async replay(world, pick) {
    world.chargeHelp();
    await watch(world.session);
    goToStep(world.session, pick);
  },
  review(world) {
    if (world.game.cursor > 0) world.chargeHelp();
    return openReview(world.session);
  },
  redoMove: (world) => world.isPlaying && world.game.cursor < world.game.moves.length && redo(world.session),
};

const OTHERS = {
  undo(world) {
    if (!world.isPlaying) return;
    const leavesGame = world.game.cursor === 0;
    undo(world.session);
    if (leavesGame) world.recognise();
  },
  redoGame(world) {
    if (!world.isPlaying || world.game.cursor < world.game.moves.length) return;
    redo(world.session);
    world.recognise();
  },
  restart(world) {
    restart(world.session);
    world.standing = 'own';
  },
  close: (world) => backToGame(world.session),
  takeOver(world) {
    if (world.session.state.mode.kind !== 'replay') return;
    takeOver(world.session);
    if (world.standing === 'own') world.standing = 'helped';
    expect(isWon(world.session.state)).toBe(false);
  },
  link(world, pick) {
    const { moves } = parseMoves(puzzle, LINKS[pick % LINKS.length]);
    borrow(world.session, { moves, cursor: moves.length });
    world.standing = 'borrowed';
  },
  myGame(world) {
    world.session.resume();
    world.recognise();
  },
  bestGame(world) {
    const stars = world.save.get('best', ID)?.stars;
    if (world.standing === 'borrowed' || stars === undefined) return;
    reopenBest(world.session);
    expect(starsOf(world.session.state)).toBe(stars);
    world.standing = world.game.standing;
  },
  coach: (world, pick) => world.session.setCoach(pick % 3 === 0),
  async import(world, pick) {
    const elsewhere = saveIn(new TestStorage());
    const moves = LINKS[pick % 3];
    elsewhere.set('game', ID, { moves, cursor: 1, standing: 'own', earlier: [], later: [], at: pick % 2 ? 1 : 9e12 });
    const before = world.storage.entries;
    const wasKnown = world.known.has(`own ${moves}`);
    world.known.add(`own ${moves}`);
    const { fault } = await importProgress(world.save, new Blob([exportProgress(elsewhere)]));
    if (fault) {
      expect([fault, world.storage.quota < Infinity, world.storage.entries]).toEqual(['notStored', true, before]);
      if (!wasKnown) world.known.delete(`own ${moves}`);
      return;
    }
    const isMarked = world.session.state.isCoached && reachable(world.save).has(`helped ${moves}`);
    if (!isMarked) expect(reachable(world.save)).toContain(`own ${moves}`);
    world.recognise();
  },
  fillStorage: (world) => world.storage.fill(),
  makeRoom(world) {
    world.storage.quota = Infinity;
    world.save.retry();
  },
  async reload(world) {
    await world.open();
    world.recognise();
  },
};

const ACTIONS = { ...CARRYING_ON, ...OTHERS };
const NAMES = [...Object.keys(ACTIONS), ...Array(4).fill(['anyMove', 'bestMove', 'bestMove', 'undo']).flat()];

function starsByContract(standing, moves) {
  if (standing !== 'own') return { helped: 1, borrowed: 0 }[standing];
  return moves === FEWEST ? 3 : moves <= FEWEST + Math.ceil(FEWEST / 4) ? 2 : 1;
}

async function step(world, name, pick) {
  const stored = () => saveIn(world.storage);
  const keptBy = () => (name === 'reload' ? stored() : world.save);
  const owed = reachable(keptBy());
  if (name in CARRYING_ON) owed.delete(nameOf(world.game));
  const starsBefore = keptBy().get('best', ID)?.stars ?? 0;
  const hadStoredGames = reachable(stored()).size > 0;

  await ACTIONS[name](world, pick);
  if (world.session.state.isCoached && world.isPlaying) {
    // The coach's prices mark whichever game is on the board, once they have come.
    while (!world.session.state.advice) await questions.answer(ID);
    owed.delete(nameOf({ ...world.game, standing: 'own' }));
    world.chargeHelp();
  }

  const { game, save, session } = world;
  const isOver = isWon(session.state);
  world.known.add(nameOf(game));
  if (game.standing !== 'borrowed' && game.moves.length > 0 && !isOver) owed.add(nameOf(game));
  expect([...reachable(save)]).toEqual(expect.arrayContaining([...owed]));
  if (world.storage.quota === Infinity) expect(reachable(stored())).toEqual(reachable(save));
  if (hadStoredGames) expect(reachable(stored()).size > 0 || stored().get('best', ID) !== undefined).toBe(true);

  expect(game.standing).toBe(world.standing);
  const earned = isOver ? starsByContract(world.standing, game.cursor) : null;
  expect(starsOf(session.state)).toBe(earned);
  expect(save.get('best', ID)?.stars ?? 0).toBe(Math.max(starsBefore, earned ?? 0));
}

test('no unfinished game is lost, and stars follow the contract', async () => {
  const steps = fc.array(fc.tuple(fc.constantFrom(...NAMES), fc.nat(11)), { maxLength: 60, size: 'max' });
  const property = fc.asyncProperty(steps, async (sequence) => {
    const world = new World();
    await world.open();
    for (const [name, pick] of sequence) await step(world, name, pick);
  });
  await fc.assert(property, seeded(400));
});
