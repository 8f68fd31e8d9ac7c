// One share at a time: write a share as a sum, make it by the cycle, put it in its place, and go on with what is left.
// `sharePlans.ts` makes the choices, and this file pours them. No pour is tried out and taken back.
import { LONGEST_BY_HAND, type Turn } from '../../../core/method';
import type { Position, Spot } from '../../../core/puzzle';
import type { PourPuzzle } from '../rules/puzzle';
import { cycleOn } from './cycle';
import {
  homesFor,
  measuresOf,
  needsSum,
  type Placing,
  type Plan,
  placingsOf,
  plansOf,
  type Rest,
  restAfter,
  restAt,
  sparesNext,
} from './sharePlans';
import { type Poured, pouredAt, type Sum } from './sums';

/** The work on one share. The last share needs no sum, since it is all that is left. */
export interface Stage extends Placing {
  readonly sum: Sum | null;
  /** How many shares are not in their places yet, counting this one. */
  readonly left: number;
}

export interface ShareTurn extends Turn {
  readonly stage: Stage;
  /** How much of the sum has been poured before this turn. */
  readonly poured: Poured;
}

const NOTHING_POURED: Poured = [0, 0];

/** A game in progress. Each of its steps does nothing once the game is won. */
class Sharing {
  readonly turns: ShareTurn[] = [];
  position: Position;
  readonly #puzzle: PourPuzzle;

  constructor(puzzle: PourPuzzle, from: Position) {
    this.#puzzle = puzzle;
    this.position = from;
  }

  get isWon(): boolean {
    return this.#puzzle.isGoal(this.position);
  }

  /** False if the share could not be made as planned. With a head start, the plan's measures are not cleared first. */
  makeShare(rest: Rest, plan: Plan, headStart: Poured | null): boolean {
    const { share, home, sum, first, seconds } = plan;
    const stage = { share, home, sum, left: rest.shares.length };
    const inUse = headStart ? [first, ...seconds] : [];
    const others = measuresOf(rest).filter((measure) => !inUse.includes(measure));
    this.#clear(rest, others, stage, headStart ?? NOTHING_POURED);

    const poured = this.#pourSum(rest, plan, stage);
    if (!poured) return this.isWon;
    const second = seconds[seconds.length - 1];
    if (home !== first && home !== second) this.#clear(rest, [home], stage, poured);
    const line = rest.setup.vessels[home].drinker ? 'serve' : 'carry';
    for (const from of [second, first]) this.#pour({ move: { from, to: home }, line, spots: [], stage, poured });
    return this.isWon || this.position[home] === share;
  }

  /** Gathers what is left as the last share or, if it is no share, clears the measures. */
  finish(rest: Rest): void {
    const homes = homesFor(rest, rest.supply);
    const home = homes.find((vessel) => vessel === rest.store) ?? homes.at(0);
    const stage = { share: rest.supply, home: home ?? -1, sum: null, left: rest.shares.length };
    const poured = NOTHING_POURED;
    if (home === undefined) this.#clear(rest, measuresOf(rest), stage, poured);
    else
      for (const from of rest.vessels) this.#pour({ move: { from, to: home }, line: 'last', spots: [], stage, poured });
  }

  /** Runs the cycle until its two measures hold the share between them. Null if the pours cannot keep to the sum. */
  #pourSum(rest: Rest, { share, sum, first, seconds }: Plan, stage: Stage): Poured | null {
    const isFull = (vessel: number): boolean => this.position[vessel] === rest.setup.vessels[vessel].capacity;
    let [second] = seconds;
    // What could not be cleared, such as what a drinker has had, must count towards the sum.
    const start = pouredAt(sum, this.position[first] + this.position[second]);
    if (!start || seconds.slice(1).some((later) => this.position[later] > 0)) return null;
    let [fills, takenAway] = start;
    let hasSwitched = false;
    while (this.position[first] + this.position[second] !== share) {
      const turn = cycleOn(this.#puzzle, rest.store, first, second).next(this.position);
      if (!turn || this.isWon || this.turns.length >= LONGEST_BY_HAND) return null;
      this.#pour({ ...turn, line: hasSwitched ? 'switch' : turn.line, stage, poured: [fills, takenAway] });
      const isCutShort = turn.line === 'fill' ? !isFull(first) : turn.line === 'empty' && this.position[second] > 0;
      if (isCutShort) return null;
      // A measure that is used only once is set aside as soon as it is full.
      hasSwitched = second !== seconds.at(-1) && isFull(second);
      if (hasSwitched) second = seconds[1];
      if (turn.line === 'fill') fills++;
      if (turn.line === 'empty' || hasSwitched) takenAway++;
    }
    return [fills, takenAway];
  }

  #clear({ store }: Rest, measures: readonly number[], stage: Stage, poured: Poured): void {
    const to: Spot = store === 'tap' ? 'drain' : store;
    for (const from of measures) this.#pour({ move: { from, to }, line: 'tidy', spots: [], stage, poured });
  }

  /** Does nothing where there is nothing to pour. */
  #pour(turn: ShareTurn): void {
    const { move } = turn;
    const isPossible = move.from !== move.to && this.#puzzle.spots.includes(move.to);
    if (this.isWon || !isPossible || this.#puzzle.refusal(this.position, move)) return;
    this.turns.push(turn);
    this.position = this.#puzzle.apply(this.position, move);
  }
}

/** Of the sums that a player may have begun, the one whose two measures hold the most, and how far it has got. */
function underWay(plans: readonly Plan[], position: Position): { plan: Plan; headStart: Poured } | undefined {
  const held = ({ first, seconds }: Plan): number => position[first] + position[seconds[0]];
  return plans
    .filter((plan) => plan.seconds.length === 1 && held(plan) > 0)
    .sort((one, other) => held(other) - held(one))
    .flatMap((plan) => {
      const headStart = pouredAt(plan.sum, held(plan));
      return headStart ? { plan, headStart } : [];
    })
    .at(0);
}

/** Null where the method does not win. `chosen` is the player's own choice for the first share. */
export function shareOut(puzzle: PourPuzzle, from: Position, chosen?: Placing): ShareTurn[] | null {
  const game = new Sharing(puzzle, from);
  let rest = restAt(puzzle.setup, from);
  for (let isFirst = true; !game.isWon && needsSum(rest); isFirst = false) {
    const placings = isFirst && chosen ? [chosen] : placingsOf(rest).filter((placing) => sparesNext(rest, placing));
    const plans = plansOf(rest, placings);
    if (plans.length === 0) return null;
    const begun = isFirst && from !== puzzle.start ? underWay(plans, from) : undefined;
    const plan = begun?.plan ?? plans[0];
    if (!game.makeShare(rest, plan, begun?.headStart ?? null)) return null;
    rest = restAfter(rest, plan);
  }
  game.finish(rest);
  return game.isWon ? game.turns : null;
}
