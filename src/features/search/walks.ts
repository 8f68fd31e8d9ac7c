// Breadth-first and depth-first search, each as the order in which it looks at positions.
import { range } from '../../core/numbers';
import type { Position } from '../../core/puzzle';
import type { Dive } from '../../solver/depthFirst';
import type { Survey } from '../../solver/survey';
import { ancestry, nodesAt, positionOf } from './surveyed';

/** Where a search stands when it looks at one position. Nodes are the survey's. */
export interface Moment {
  readonly current: Position;
  /** The queue from its head, or the stack from its top, as far as `MOST_LISTED`. */
  readonly listed: readonly Position[];
  readonly waiting: number;
  readonly seenNodes: readonly number[];
  readonly waitingNodes: readonly number[];
  /** From the current position back to the start. */
  readonly pathNodes: readonly number[];
}

export interface Walk {
  /** How many positions can be stepped through. */
  readonly steps: number;
  /** How many it looks at in all, and the length of the answer that it finds, if it finds one. */
  readonly tried: number;
  readonly length: number | null;
  at(step: number): Moment;
}

const MOST_LISTED = 5;

export function breadthWalk(survey: Survey): Walk {
  const { parents, goal } = survey;
  const tried = goal < 0 ? parents.length : goal + 1;
  return {
    steps: tried,
    tried,
    length: goal < 0 ? null : ancestry(survey, goal).length - 1,
    at(node) {
      const queued = parents.findLastIndex((parent) => parent <= node) - node;
      const waitingNodes = range(queued).map((place) => node + 1 + place);
      return {
        current: positionOf(survey, node),
        listed: waitingNodes.slice(0, MOST_LISTED).map((waiting) => positionOf(survey, waiting)),
        waiting: queued,
        seenNodes: range(node + 1),
        waitingNodes,
        pathNodes: ancestry(survey, node),
      };
    },
  };
}

export function depthWalk(survey: Survey, { positions, parents, tried, length }: Dive): Walk {
  // A dive may go deeper than the survey, and those positions have no dot.
  const nodes = nodesAt(survey, positions);
  const nodesOf = (visits: readonly number[]): number[] => visits.flatMap((visit) => nodes[visit] ?? []);
  return {
    steps: positions.length,
    tried,
    length,
    at(visit) {
      const path = ancestry({ parents }, visit);
      return {
        current: positions[visit],
        listed: path.slice(1, 1 + MOST_LISTED).map((earlier) => positions[earlier]),
        waiting: path.length - 1,
        seenNodes: nodesOf(range(visit + 1)),
        waitingNodes: nodesOf(path.slice(1)),
        pathNodes: nodesOf(path),
      };
    },
  };
}
