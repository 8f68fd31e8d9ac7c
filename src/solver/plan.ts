// A shortest solution, told as a person would think of it.
import type { Insight, Plan, Rule, Stage } from '../core/method';
import { type Milestone, milestonesOf } from '../core/milestones';
import { type Move, type Position, type Puzzle, sameMove } from '../core/puzzle';
import { approachFrom } from './approach';
import type { Guide } from './guide';
import type { Search } from './search';

/** Any two or three moves fit some rule by chance. */
const SHORTEST_BY_RULE = 4;

/** A shortest route that keeps to a rule for as long as one is best, and the step at which that takes over. */
export function* routeByRule(
  guide: Guide,
  rules: readonly Rule[],
  from: Position,
): Search<{ moves: Move[]; handover: number }> {
  yield* guide.find(from);
  const approach = yield* approachFrom(guide, rules, from);
  const lead = approach?.lead ?? [];
  const onward = yield* guide.route(
    lead.reduce((position, move) => guide.puzzle.apply(position, move), from),
    (best, position) => {
      const step = approach?.rule.next(position);
      return (step && best.find((move) => sameMove(move, step.move))) ?? best[0];
    },
  );
  const moves = [...lead, ...onward];
  return { moves, handover: approach ? lead.length : moves.length };
}

function makes(puzzle: Puzzle, rule: Rule, from: Position, moves: readonly Move[]): boolean {
  let position = from;
  return moves.every((move) => {
    const step = rule.next(position);
    position = puzzle.apply(position, move);
    return step && sameMove(step.move, move);
  });
}

/** An empty vessel whose goal is to be empty has had nothing set aside. */
function setsAside({ spots, position }: Milestone): boolean {
  return spots.some((spot) => position[spot] > 0);
}

/** A stage ends where something is set aside for good, or where a rule takes over. */
export function* planFrom(guide: Guide, rules: readonly Rule[], from: Position): Search<Plan> {
  const { puzzle } = guide;
  const { moves, handover } = yield* routeByRule(guide, rules, from);
  const byRuleFrom = moves.length - handover >= SHORTEST_BY_RULE ? handover : moves.length;
  const milestones = milestonesOf(puzzle, from, moves).filter(
    (milestone) => milestone.step <= byRuleFrom && setsAside(milestone),
  );
  const bounds = [...new Set([0, ...milestones.map(({ step }) => step), byRuleFrom, moves.length])];

  let position = from;
  const stages = bounds.slice(1).map((last, index): Stage => {
    const first = bounds[index];
    const own = moves.slice(first, last);
    const rule = own.length >= SHORTEST_BY_RULE ? rules.find((one) => makes(puzzle, one, position, own)) : null;
    position = own.reduce((before, move) => puzzle.apply(before, move), position);
    const atWork = puzzle.spots.filter((spot) => own.some((move) => move.from === spot || move.to === spot));
    return {
      first,
      last,
      atWork,
      rule: rule?.spots ?? null,
      settles: milestones.find(({ step }) => step === last) ?? null,
    };
  });
  return { moves, stages };
}

/** The thought behind the move that a hint gives here. */
export function* insightAt(guide: Guide, rules: readonly Rule[], position: Position): Search<Insight> {
  yield* guide.find(position);
  const approach = yield* approachFrom(guide, rules, position);
  const step = approach?.lead.length === 0 && approach.rule.next(position);
  if (approach && step) return { kind: 'rule', rule: approach.rule.spots, line: step.line };
  const { stages } = yield* planFrom(guide, rules, position);
  const settles = stages.at(0)?.settles;
  return settles ? { kind: 'stage', settles } : { kind: 'none' };
}
