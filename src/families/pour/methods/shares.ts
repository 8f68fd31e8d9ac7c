// One share at a time: write a share as a sum, make it by the cycle, put it in its place, and go on with what is left.
// Every choice is made by arithmetic. No pour is tried out and taken back.
import { LONGEST_BY_HAND, type Turn } from '../../../core/method';
import { sum } from '../../../core/numbers';
import type { Position, Spot } from '../../../core/puzzle';
import type { PourPuzzle } from '../rules/puzzle';
import { wantedAmounts } from '../rules/setup';
import { cycleOn } from './cycle';
import { type Poured, pouredAt, type Sum, sumOfOne, sumOfThree, sumOfTwo, termsOf } from './sums';

/** The work on one share. The last share needs no sum, since it is all that is left. */
export interface Stage {
  readonly share: number;
  readonly sum: Sum | null;
  /** How many shares are not in their places yet, counting this one. */
  readonly left: number;
}

export interface ShareTurn extends Turn {
  readonly stage: Stage;
  /** How much of the sum has been poured before this turn. */
  readonly poured?: Poured;
}

/** The puzzle that is left once some shares are in their places. */
interface Rest {
  readonly vessels: readonly number[];
  readonly shares: readonly number[];
  /** The oil that is not yet shared out. */
  readonly supply: number;
}

interface Plan {
  readonly share: number;
  readonly sum: Sum;
  /** The measure that is filled, and those that it is poured into: the cycle's second, after any that is used once. */
  readonly first: number;
  readonly seconds: readonly number[];
  /** The vessel that keeps the share. */
  readonly home: number;
}

/** The cost of a plan that leaves no sum for the next share. It is higher than that of any real sum. */
const NO_SUM = 1000;

function without<Item>(items: readonly Item[], item: Item): Item[] {
  return items.toSpliced(items.indexOf(item), 1);
}

function restAfter({ vessels, shares, supply }: Rest, home: number, share: number): Rest {
  return { vessels: without(vessels, home), shares: without(shares, share), supply: supply - share };
}

function needsSum({ shares, supply }: Rest): boolean {
  return shares.length > 0 && shares[0] !== supply;
}

class Sharing {
  readonly turns: ShareTurn[] = [];
  readonly #puzzle: PourPuzzle;
  readonly #store: Spot;
  #position: Position;

  constructor(puzzle: PourPuzzle, from: Position) {
    this.#puzzle = puzzle;
    this.#position = from;
    this.#store = puzzle.setup.tap ? 'tap' : puzzle.start.indexOf(Math.max(...puzzle.start));
  }

  get isWon(): boolean {
    return this.#puzzle.isGoal(this.#position);
  }

  /** Stops at the goal, or where there is no sum for any share that is left. */
  play(): void {
    const { goal, tap, start } = this.#puzzle.setup;
    const shares = wantedAmounts(goal).filter((amount) => amount > 0);
    let rest: Rest = { vessels: [...start.keys()], shares, supply: tap ? Infinity : sum(this.#position) };
    for (const [vessel, held] of this.#position.entries()) {
      if (vessel !== this.#store && this.#homes(rest, held).includes(vessel)) rest = restAfter(rest, vessel, held);
    }
    while (!this.isWon && needsSum(rest)) {
      const plan = this.#choose(rest);
      if (!plan) return;
      this.#make(plan, rest);
      if (this.#position[plan.home] !== plan.share) return;
      rest = restAfter(rest, plan.home, plan.share);
    }
    const stage = { share: rest.supply, sum: null, left: rest.shares.length };
    const homes = this.#homes(rest, rest.supply);
    const home = homes.find((vessel) => vessel === this.#store) ?? homes.at(0);
    if (home === undefined) this.#tidy(this.#measures(rest), stage);
    else for (const from of rest.vessels) this.#pour(from, home, 'last', stage);
  }

  #size(vessel: number): number {
    return this.#puzzle.setup.vessels[vessel].capacity;
  }

  #measures({ vessels }: Rest): number[] {
    return vessels.filter((vessel) => vessel !== this.#store && !this.#puzzle.setup.vessels[vessel].drinker);
  }

  #homes({ vessels, shares }: Rest, share: number): number[] {
    const { goal } = this.#puzzle.setup;
    if (!shares.includes(share)) return [];
    return vessels.filter((one) => (goal.kind === 'each' ? goal.amounts[one] === share : this.#size(one) >= share));
  }

  /** Every sum for a share, with the measures that make it, if `home` is to keep it. */
  #plansFor(rest: Rest, share: number, home: number): Plan[] {
    const measures = this.#measures(rest);
    return measures.flatMap((first) => {
      const [size, others] = [this.#size(first), without(measures, first)];
      const plan = (sum: Sum | null, ...seconds: number[]): Plan[] =>
        sum ? [{ share, sum, first, seconds, home }] : [];
      return [
        // A drinker can be served one measure after another, but gives nothing back.
        ...(measures.includes(home) ? [] : plan(sumOfOne(share, size), home)),
        ...others.flatMap((second) => [
          ...plan(sumOfTwo(share, size, this.#size(second), rest.supply), second),
          ...without(others, second).flatMap((once) =>
            plan(sumOfThree(share, size, this.#size(once), this.#size(second), rest.supply), once, second),
          ),
        ]),
      ];
    });
  }

  /** Each share that is left, with each vessel that may keep it. The store keeps only the last. */
  #placings(rest: Rest): { share: number; home: number }[] {
    return [...new Set(rest.shares)].flatMap((share) =>
      this.#homes(rest, share).flatMap((home) => (home === this.#store ? [] : { share, home })),
    );
  }

  /** The plan with the fewest terms in its sum and the next share's together, so that it spares the measures still needed. */
  #choose(rest: Rest): Plan | undefined {
    const costed = this.#placings(rest).flatMap(({ share, home }) => {
      const after = restAfter(rest, home, share);
      const nextPlans = this.#placings(after).flatMap((next) => this.#plansFor(after, next.share, next.home));
      const nextTerms = needsSum(after) ? Math.min(NO_SUM, ...nextPlans.map(({ sum }) => termsOf(sum))) : 0;
      return this.#plansFor(rest, share, home).map((plan) => {
        // A share that is made in its own vessel saves one pour, which is half of what a term takes.
        const carrying = home === plan.first || home === plan.seconds.at(-1) ? 0 : 0.5;
        return { plan, cost: termsOf(plan.sum) + nextTerms + carrying };
      });
    });
    const plans = costed.sort((one, other) => one.cost - other.cost).map(({ plan }) => plan);
    const underWay = plans.filter((plan) => this.#headStart(plan));
    return (
      underWay.sort((one, other) => this.#held(other) - this.#held(one)).find((plan) => this.#held(plan)) ?? plans.at(0)
    );
  }

  #held({ first, seconds }: Plan): number {
    return this.#position[first] + this.#position[seconds[0]];
  }

  /** Where the method takes over from a player, it carries on the sum whose two measures already hold the most. */
  #headStart(plan: Plan): Poured | null {
    const isTakingOver = this.turns.length === 0 && this.#position !== this.#puzzle.start && plan.seconds.length === 1;
    return isTakingOver ? pouredAt(plan.sum, this.#held(plan)) : null;
  }

  #make(plan: Plan, rest: Rest): void {
    const { share, first, seconds, home } = plan;
    const stage = { share, sum: plan.sum, left: rest.shares.length };
    const headStart = this.#headStart(plan);
    let [second] = seconds;
    let [fills, takenAway] = headStart ?? [0, 0];
    let isSetAside = false;
    this.#tidy(
      this.#measures(rest).filter((one) => !headStart || (one !== first && one !== second)),
      stage,
    );
    const isMade = (): boolean => this.isWon || this.#position[first] + this.#position[second] === share;
    while (!isMade() && this.turns.length < LONGEST_BY_HAND) {
      const turn = cycleOn(this.#puzzle, this.#store, first, second).next(this.#position);
      if (!turn) return;
      const line = isSetAside ? 'switch' : turn.line;
      this.turns.push({ ...turn, line, stage, poured: [fills, takenAway] });
      this.#position = this.#puzzle.apply(this.#position, turn.move);
      // A measure that is used only once is set aside as soon as it is full.
      isSetAside = second !== seconds.at(-1) && this.#position[second] === this.#size(second);
      if (isSetAside) second = seconds[1];
      if (turn.line === 'fill') fills++;
      if (turn.line === 'empty' || isSetAside) takenAway++;
    }
    if (home !== first && home !== second) this.#tidy([home], stage);
    const line = this.#puzzle.setup.vessels[home].drinker ? 'serve' : 'carry';
    for (const from of [second, first]) this.#pour(from, home, line, stage);
  }

  #tidy(measures: readonly number[], stage: Stage): void {
    for (const measure of measures) this.#pour(measure, this.#store === 'tap' ? 'drain' : this.#store, 'tidy', stage);
  }

  /** Does nothing where there is nothing to pour, or the game is over. */
  #pour(from: number, to: Spot, line: string, stage: Stage): void {
    const move = { from, to };
    if (this.isWon || from === to || !this.#puzzle.spots.includes(to) || this.#puzzle.refusal(this.#position, move))
      return;
    this.turns.push({ move, line, spots: [], stage });
    this.#position = this.#puzzle.apply(this.#position, move);
  }
}

/** Null where the method does not win. */
export function shareOut(puzzle: PourPuzzle, from: Position): ShareTurn[] | null {
  const sharing = new Sharing(puzzle, from);
  sharing.play();
  return sharing.isWon ? sharing.turns : null;
}
