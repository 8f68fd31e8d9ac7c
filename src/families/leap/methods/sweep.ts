// The sweep: the gap travels to and fro along the row, and puts right each pair of frogs that it meets the wrong way round.
import type { Rule, Turn } from '../../../core/method';
import type { Position } from '../../../core/puzzle';
import type { LeapPuzzle } from '../rules/puzzle';
import { EMPTY, isFrog, isNumbered } from '../rules/setup';
import { homesOf, mustPass } from './homes';

/** The neighbours that are the wrong way round, counting two with the gap between them. */
export function wrongPairsOf(position: Position, goal: Position): number[][] {
  const homes = homesOf(position, goal);
  const frogs = [...position.keys()].filter((pad) => position[pad] !== EMPTY);
  return frogs.slice(1).flatMap((pad, at) => (mustPass(homes, frogs[at], pad) ? [[frogs[at], pad]] : []));
}

/** `heading` is 1 while the gap travels towards the higher pads, and -1 on its way back. */
function sweepTurn(position: Position, goal: Position, heading: number, isFirst: boolean): Turn {
  const homes = homesOf(position, goal);
  const gap = position.indexOf(EMPTY);
  const wrongPairs = wrongPairsOf(position, goal);
  const turn = (from: number, line: string, spots: number[]): Turn => ({ move: { from, to: gap }, line, spots });
  if (wrongPairs.length === 0) return turn(gap + Math.sign(goal.indexOf(EMPTY) - gap), 'home', []);

  const goesOn = wrongPairs.flat().some((pad) => (pad - gap) * heading > 0);
  const step = goesOn ? heading : -heading;
  const [near, far] = [gap + step, gap + 2 * step];
  const jumps = mustPass(homes, near, far);
  const ahead = [near, far].filter((pad) => isFrog(position[pad] ?? EMPTY));
  const line = jumps ? 'swap' : 'pass';
  return turn(jumps ? far : near, goesOn || isFirst ? line : 'turn', ahead);
}

/** The gap may set off either way. It takes one row with one gap, and frogs that may go backward. */
export function sweeps({ setup: { start, goal, width, back }, spots }: LeapPuzzle): Rule[] {
  const frogs = start.filter(isFrog);
  const suits = width === start.length && frogs.length === width - 1 && spots.length === width;
  if (!suits || !(back || frogs.every(isNumbered))) return [];
  return [1, -1].map((opening) => ({
    method: 'sweep',
    spots,
    // A frog that moves left takes the gap to the right.
    next: (position, last) =>
      sweepTurn(position, goal, last ? Math.sign(Number(last.from) - Number(last.to)) : opening, !last),
  }));
}
