import type { Advice, Answer, Distance, RatedMove } from '../core/answer';
import type { FirstSeen } from '../core/method';
import { positionAfter } from '../core/moves';
import { type Move, type Position, positionKey, sameMove } from '../core/puzzle';
import type { Difficulty } from '../core/recipe';
import { fail, ok, type Result } from '../core/result';
import { familyOf, puzzleOf } from '../families';
import type { Order } from '../generator/generator';
import { strategyFor } from '../library/strategyFor';
import type { Answers } from '../reader/attempts';
import type { Route } from '../reader/route';
import { firstSeen } from '../solver/firstSeen';
import { searchForward } from '../solver/forward';
import type { Guide } from '../solver/guide';
import { type Search, within } from '../solver/search';
import { type Solved, solve } from '../solver/solve';
import { isOutOfReach } from '../solver/strategy';
import type { Survey } from '../solver/survey';
import { survey } from '../solver/survey';
import { type Strategy, type Trace, trace } from '../solver/trace';
import { anotherSolution } from '../solver/variation';
import { routeFrom } from './routeFrom';
import { Runner } from './runner';
import { solveWithCache } from './solveWithCache';

const HARDEST_GOAL_CAP = 500_000;
/** Advice is fetched after every move, so it must stay small however far off the goal is. */
const MOST_AHEAD = 2000;

export interface Solution {
  readonly moves: Move[];
}

/** Of several best moves, the one that a hint shows comes first. */
function* adviceWithRoute(guide: Guide, position: Position): Search<Advice | 'beyond'> {
  const advice = yield* guide.findAdvice(position);
  if (advice === 'beyond' || !advice.distance) return advice;
  const ahead = yield* routeFrom(guide, position, MOST_AHEAD);
  const rank = ({ move }: RatedMove): number => (sameMove(move, ahead[0]) ? 0 : 1);
  return { ...advice, ahead, moves: advice.moves.toSorted((one, other) => rank(one) - rank(other)) };
}

/** Everything that the page may ask. Each question stands alone, so a fresh worker can take over at any time. */
export class Questions {
  readonly #runner = new Runner();
  #latest: { readonly id: string; readonly solved: Promise<Solved> } | null = null;
  #latestAdvice: { readonly about: string; readonly advice: Promise<Advice | 'beyond'> } | null = null;

  /** How far the running search has come. Any answer at all shows that the worker is alive. */
  async progress(): Promise<number> {
    return this.#runner.searched;
  }

  async answer(id: string): Promise<Answer> {
    return (await this.#solved(id)).answer;
  }

  /** The answer, unless it takes a search of more than `most` positions. */
  async answerWithin(id: string, most: number): Promise<Answer | null> {
    const puzzle = puzzleOf(id);
    return (await this.#runner.run(within(most, solve(puzzle, strategyFor(puzzle)))))?.answer ?? null;
  }

  /** 'beyond' where the position is out of the solver's reach, or a question about another has taken its place. */
  advice(id: string, position: Position): Promise<Advice | 'beyond'> {
    const about = `${id} ${positionKey(position)}`;
    if (this.#latestAdvice?.about !== about) {
      const advice: Promise<Advice | 'beyond'> = this.#ask(
        id,
        (guide) => adviceWithRoute(guide, position),
        () => (this.#latestAdvice?.advice === advice ? undefined : 'beyond'),
      );
      this.#latestAdvice = { about, advice };
    }
    return this.#latestAdvice.advice;
  }

  /** The distance at the start and after each move, stopping short at the first position beyond reach. */
  distancesAlong(id: string, moves: readonly Move[]): Promise<Distance[]> {
    return this.#ask(id, (guide) => guide.distancesAlong(moves));
  }

  /** The shortest way on from each of these positions, as advice gives it. */
  routesFrom(id: string, positions: readonly Position[]): Promise<Move[][]> {
    return this.#ask(id, function* (guide) {
      const routes: Move[][] = [];
      for (const position of positions) {
        yield* guide.find(position);
        routes.push(yield* routeFrom(guide, position, MOST_AHEAD));
        yield routes.length;
      }
      return routes;
    });
  }

  /** The last step of a game from which the solver knows a way to the goal. */
  lastWinnable(id: string, moves: readonly Move[]): Promise<number> {
    return this.#ask(id, (guide) => guide.lastWinnable(moves));
  }

  /** The opening and then a shortest way on; 'dead' if there is none. */
  async solution(id: string, opening: readonly Move[]): Promise<Solution | 'dead' | 'beyond'> {
    return this.#ask(id, function* (guide) {
      const { puzzle } = guide;
      const from = positionAfter(puzzle, opening, opening.length);
      const distance = yield* guide.find(from);
      if (distance === null) return 'dead';
      if (isOutOfReach(distance)) return 'beyond';
      return { moves: opening.concat(yield* routeFrom(guide, from, Infinity)) };
    });
  }

  async firstSeen(id: string): Promise<FirstSeen> {
    return this.#runner.run(firstSeen(puzzleOf(id)));
  }

  /** With none known, the first. */
  async anotherSolution(id: string, known: readonly Move[] | null, seed: string): Promise<Move[]> {
    return this.#ask(id, (guide) => (known ? anotherSolution(guide, known, seed) : guide.route(guide.puzzle.start)));
  }

  async survey(id: string): Promise<Survey> {
    return this.#runner.run(survey(puzzleOf(id)));
  }

  async trace(id: string, strategy: Strategy): Promise<Trace> {
    return this.#runner.run(trace(puzzleOf(id), strategy));
  }

  async readRoute(id: string, text: string, answers: Answers): Promise<Result<Route[]>> {
    const puzzle = puzzleOf(id);
    const [{ readRoute }, reader] = await Promise.all([import('../reader/readRoute'), familyOf(puzzle).reader?.()]);
    return reader ? this.#runner.run(readRoute(puzzle, reader.default, text, answers)) : fail(['noRoute']);
  }

  /** The id of the same puzzle with the farthest position for its goal; else the cap that stopped the search. */
  async hardestGoal(id: string): Promise<Result<string, number>> {
    const puzzle = puzzleOf(id);
    const search = searchForward(puzzle, { cap: HARDEST_GOAL_CAP, pastGoal: true });
    const { complete, positions } = await this.#runner.run(search);
    if (!complete) return fail(HARDEST_GOAL_CAP);
    return ok(familyOf(puzzle).withGoal?.(puzzle, positions[positions.length - 1]).id ?? id);
  }

  /** The band of effort that a puzzle lies in. */
  async difficulty(id: string): Promise<Difficulty> {
    const { difficultyOf } = await import('../generator/generator');
    return this.#runner.run(difficultyOf(id));
  }

  async generate(order: Order): Promise<string> {
    const { familyIn, generate } = await import('../generator/generator');
    const methods = await familyOf({ family: familyIn(order.wish) }).methods?.();
    return (await this.#runner.run(generate(order, methods?.default))).id;
  }

  #solved(id: string): Promise<Solved> {
    if (this.#latest?.id !== id) this.#latest = { id, solved: solveWithCache(puzzleOf(id), this.#runner) };
    return this.#latest.solved;
  }

  async #ask<Reply>(
    id: string,
    question: (guide: Guide) => Search<Reply>,
    instead?: () => Reply | undefined,
  ): Promise<Reply> {
    const { guide } = await this.#solved(id);
    return this.#runner.runInTurn(() => question(guide), instead);
  }
}
