import type { Graph, Step } from '../../../core/graph';
import type { Position } from '../../../core/puzzle';
import { type Hop, hopRefusal } from '../rules/hops';
import { Jams } from '../rules/jams';
import type { LeapPuzzle } from '../rules/puzzle';
import { EMPTY, type LeapSetup } from '../rules/setup';
import { Corners } from './corners';
import { PondKeys } from './pondKeys';

const MILLION = 2 ** 20;
const SHORT_KEY = 2;

/** Limits on the keys of a search. Long keys and many moves slow it down, so such ponds get a lower limit. */
function limitsOf({ start, oneWay }: LeapPuzzle, keyLength: number): [forward: number, backward: number] {
  if (keyLength > SHORT_KEY || start.indexOf(EMPTY) < start.lastIndexOf(EMPTY)) return [2 * MILLION, MILLION / 2];
  return oneWay ? [3 * MILLION, 3 * MILLION] : [2 * MILLION, 2 * MILLION];
}

export function leapGraph(puzzle: LeapPuzzle): Graph {
  const { setup, hopsFrom, start, goal } = puzzle;
  const keys = new PondKeys(puzzle);
  // A game played backward is a game of frogs that face the other way, and want to reach the start.
  const hopsBack = hopsFrom.map((hops) =>
    hops.map(({ from, to, over, onward }) => ({ from, to, over, onward: !onward })),
  );
  const [limit, limitBack] = limitsOf(puzzle, keys.keyLength);
  return {
    keyLength: keys.keyLength,
    symmetries: keys.isSymmetric ? 2 : 1,
    limit,
    keyOf: (position) => keys.keyOf(position),
    forward: stepTowards(goal, hopsFrom, setup, keys),
    goal: {
      key: keys.keyOf(goal).slice(),
      backward: stepTowards(start, hopsBack, setup, keys),
      limit: limitBack,
    },
  };
}

/** Makes every hop but those after which the frogs plainly cannot come to `end`. */
function stepTowards(end: Position, hopsFrom: readonly (readonly Hop[])[], setup: LeapSetup, keys: PondKeys): Step {
  const { width, back, ring } = setup;
  const { cells } = keys;
  const corners = back || ring ? null : new Corners(width, end);
  // In a pond of several rows frogs can step aside, so jams are too rare to be worth looking for.
  const jams = !back && (width === 1 || width === end.length) ? new Jams(setup, hopsFrom, end) : null;
  const arrivals = end.map((_, pad) =>
    hopsFrom
      .flat()
      .filter((hop) => hop.to === pad)
      .map((hop) => ({ hop, crossed: corners?.crossedBy(hop) ?? new Uint8Array() })),
  );

  return (key, visit) => {
    keys.lookAt(key);
    if (jams && jams.in(cells).length > 0) return;
    corners?.count(cells);
    for (let pad = 0; pad < cells.length; pad++) {
      if (cells[pad] !== EMPTY) continue;
      for (const { hop, crossed } of arrivals[pad]) {
        const frog = cells[hop.from];
        if (frog === EMPTY || hopRefusal(setup, cells, frog, hop) || corners?.allow(frog, crossed) === false) continue;
        if (!visit(keys.keyAfter(hop))) return;
      }
    }
  };
}
