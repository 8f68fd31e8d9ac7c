import type { Advice, Answer, Distance } from '../core/answer';
import { type Milestone, milestonesOf } from '../core/milestones';
import { positionAfter } from '../core/moves';
import type { Move, Position } from '../core/puzzle';
import { Random } from '../core/random';
import { fail, ok, type Result } from '../core/result';
import { puzzleOf } from '../families';
import { engineFor, spaceOf } from '../families/engines';
import type { Order } from '../levels/daily';
import { generate } from '../levels/generator';
import { type Backtracking, backtrack, type Dive, dive } from '../solver/depthFirst';
import { searchForward } from '../solver/forward';
import type { Guide } from '../solver/guide';
import type { JoinedRoute } from '../solver/joinRoute';
import { readRoute } from '../solver/readRoute';
import type { Search } from '../solver/search';
import { type Solved, solve } from '../solver/solve';
import { type Survey, survey } from '../solver/survey';
import { anotherSolution } from '../solver/variation';

const SLICE_MS = 30;
const HARDEST_GOAL_CAP = 500_000;

export interface Solution {
  readonly moves: Move[];
  readonly milestones: Milestone[];
}

/** Everything that the page may ask. Each question stands alone, so a fresh worker can take over at any time. */
export class Questions {
  #searched = 0;
  #latest: { readonly id: string; readonly solved: Promise<Solved> } | null = null;

  /** How far the running search has come. Any answer at all shows that the worker is alive. */
  async progress(): Promise<number> {
    return this.#searched;
  }

  async answer(id: string): Promise<Answer> {
    return (await this.#solved(id)).answer;
  }

  /** The answer, unless it takes a search of more than `most` positions. */
  async answerWithin(id: string, most: number): Promise<Answer | null> {
    const puzzle = puzzleOf(id);
    const search = solve(puzzle, spaceOf(puzzle));
    function* capped(): Search<Answer | null> {
      for (let slice = search.next(); ; slice = search.next()) {
        if (slice.done) return slice.value.answer;
        if (slice.value > most) return null;
        yield slice.value;
      }
    }
    return this.#run(capped());
  }

  /** 'beyond' where the position is out of the solver's reach, or a newer question has taken this one's place. */
  async advice(id: string, position: Position): Promise<Advice | 'beyond'> {
    return (await this.#guide(id)).advice(position);
  }

  /** The distance at the start and after each move, stopping short at the first position beyond reach. */
  async distancesAlong(id: string, moves: readonly Move[]): Promise<Distance[]> {
    return this.#run((await this.#guide(id)).distancesAlong(moves));
  }

  /** The last step of a game from which the solver knows a way to the goal. */
  async lastWinnable(id: string, moves: readonly Move[]): Promise<number> {
    return (await this.distancesAlong(id, moves)).findLastIndex((distance) => distance !== null);
  }

  /** The opening and then a shortest way on; 'dead' if there is none. */
  async solution(id: string, opening: readonly Move[]): Promise<Solution | 'dead' | 'beyond'> {
    const guide = await this.#guide(id);
    const { puzzle } = guide;
    const from = positionAfter(puzzle, opening, opening.length);
    if (guide.distance(from) === null) return 'dead';
    const moves = opening.concat(await this.#run(guide.route(from)));
    return { moves, milestones: milestonesOf(puzzle, puzzle.start, moves) };
  }

  /** The milestones ahead for one who follows hints from here. */
  async milestones(id: string, from: Position): Promise<Milestone[]> {
    const guide = await this.#guide(id);
    return milestonesOf(guide.puzzle, from, await this.#run(guide.route(from)));
  }

  /** With none known, the first. */
  async anotherSolution(id: string, known: readonly Move[] | null, seed: string): Promise<Move[]> {
    const guide = await this.#guide(id);
    return this.#run(known ? anotherSolution(guide, known, new Random(seed)) : guide.route(guide.puzzle.start));
  }

  survey(id: string): Promise<Survey> {
    return this.#run(survey(puzzleOf(id)));
  }

  backtrack(id: string, cutJams: boolean): Promise<Backtracking> {
    return this.#run(backtrack(puzzleOf(id), cutJams));
  }

  dive(id: string): Promise<Dive> {
    return this.#run(dive(puzzleOf(id)));
  }

  readRoute(id: string, text: string): Promise<Result<JoinedRoute>> {
    const puzzle = puzzleOf(id);
    return this.#run(readRoute(puzzle, engineFor(puzzle.family), text));
  }

  /** The id of the same puzzle with the farthest position for its goal; else the cap that stopped the search. */
  async hardestGoal(id: string): Promise<Result<string, number>> {
    const puzzle = puzzleOf(id);
    const { complete, positions } = await this.#run(searchForward(puzzle, { cap: HARDEST_GOAL_CAP, pastGoal: true }));
    if (!complete) return fail(HARDEST_GOAL_CAP);
    return ok(engineFor(puzzle.family).withGoal(puzzle, positions[positions.length - 1]).id);
  }

  async generate({ family, difficulty, seed }: Order): Promise<string> {
    return (await this.#run(generate(family, difficulty, seed))).id;
  }

  #solved(id: string): Promise<Solved> {
    if (this.#latest?.id !== id) {
      const puzzle = puzzleOf(id);
      this.#latest = { id, solved: this.#run(solve(puzzle, spaceOf(puzzle))) };
    }
    return this.#latest.solved;
  }

  async #guide(id: string): Promise<Guide> {
    return (await this.#solved(id)).guide;
  }

  /** A busy worker reads no messages, so a search stops for breath between slices. */
  async #run<Found>(search: Search<Found>): Promise<Found> {
    let sliceEnd = performance.now() + SLICE_MS;
    for (let slice = search.next(); ; slice = search.next()) {
      if (slice.done) return slice.value;
      this.#searched = slice.value;
      if (performance.now() < sliceEnd) continue;
      await new Promise((resume) => setTimeout(resume));
      sliceEnd = performance.now() + SLICE_MS;
    }
  }
}
