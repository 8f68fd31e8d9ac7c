// Weighs the walks through a text against each other.
import type { Puzzle } from '../core/puzzle';
import type { Stop } from '../core/route/reading';
import { contradiction, secondRoute, skippedStep, strayPosition, unmarkedGap } from './doubts';
import { isProse, quoteOf } from './pieces';
import { type Doubt, isStill, type Step, stepsTo, type Walk } from './walk';

/** Filling gaps is the costly part, so only this many of the readings that tie are finished. */
const MOST_FINALISTS = 6;

/** A way through the text, with its first doubt. */
export interface Candidate {
  readonly walked: Walk;
  readonly steps: readonly Step[];
  readonly doubt: Doubt | undefined;
}

/** Unclear moves give a candidate for each way that wins, or else one, with a doubt where the ways part. */
export function candidatesOf(puzzle: Puzzle, walked: Walk): Candidate[] {
  if (!isCredible(walked)) return [];
  const isChoice = walked.ending !== 'short' && walked.ends.length <= MOST_FINALISTS;
  return (isChoice ? walked.ends : walked.ends.slice(0, 1)).map(stepsTo).map((steps) => {
    const doubt = earliest(walked, [
      !isChoice && firstUnclear(walked.ends),
      secondRoute(puzzle, walked, steps),
      unmarkedGap(walked, steps),
      strayPosition(puzzle, walked, steps),
      walked.mistake,
      skippedStep(walked, steps),
    ]);
    return { walked, steps, doubt };
  });
}

/** The best candidates, apart from any that begin after another has won. Moves must agree with positions beside them. */
export function finalists(candidates: readonly Candidate[]): Candidate[] {
  const firstWin = candidates.reduce((place, candidate) => Math.min(place, placeOfWin(candidate)), Infinity);
  const open = candidates.filter(({ steps }) => placesMoved(steps)[0] <= firstWin);
  const [positions] = leaders(open.filter(({ walked }) => walked.kind === 'positions'));
  return leaders(open).map(({ walked, steps, doubt }) => {
    const isAnnotated = walked.kind === 'moves' && positions?.walked.legalSteps > 1;
    return { walked, steps, doubt: earliest(walked, [doubt, isAnnotated && contradiction(steps, positions.walked)]) };
  });
}

/** The top and the bottom of the lines that hold moves. */
function placesMoved(steps: readonly Step[]): number[] {
  const ends = [steps.find((step) => !isStill(step)), steps.findLast((step) => !isStill(step))];
  return ends.map((step) => step?.piece.place ?? 0).sort((one, other) => one - other);
}

/** Where a usual reading wins beyond doubt. A win in a line or two may be chance, and does not count. */
function placeOfWin({ walked: { ending, rarity, gaps, legalLines }, steps, doubt }: Candidate): number {
  const isSure = ending !== 'short' && !doubt && rarity === 0 && gaps === 0 && legalLines.size > 2;
  return isSure ? placesMoved(steps)[1] : Number.MAX_SAFE_INTEGER;
}

function leaders(candidates: readonly Candidate[]): Candidate[] {
  const compare = (one: Candidate, other: Candidate): number => {
    const theirs = merits(other);
    return merits(one).reduce((lead, merit, index) => lead || theirs[index] - merit, 0);
  };
  const ranked = candidates.toSorted(compare);
  return ranked.filter((candidate) => compare(candidate, ranked[0]) === 0).slice(0, MOST_FINALISTS);
}

/** What speaks for a candidate, most telling first. */
function merits(candidate: Candidate): number[] {
  const { walked, doubt } = candidate;
  const { kind, isHeaded, legalLines, legalSteps, statesStart, ending, rarity, gaps } = walked;
  // Positions that make a whole route are the route, if a heading says where they stand or if they win.
  const isWhole = kind === 'positions' && gaps === 0 && !doubt;
  const isWon = isWhole && ending !== 'short';
  const isTabled = isWhole && isHeaded && rarity === 0 && (statesStart || isWon);
  const certainty = [isTabled, isWon, isWon && -placeOfWin(candidate)];
  // Short of that, each thing that the rules confirm is a point, and each thing that had to be assumed costs one.
  const wins = ending === 'atGoal' && !doubt && legalSteps > 2 * gaps;
  const confirmed = legalLines.size + [statesStart, wins, !doubt].filter(Boolean).length;
  const assumed = [rarity > 0, gaps > 0 && !doubt].filter(Boolean).length;
  const question = doubt ? [legalSteps, doubt.fault[0] !== 'unreadLine'] : [0, 0];
  return [...certainty, confirmed - assumed, !doubt, wins, -rarity, -gaps, ...question].map(Number);
}

/** A wrong reading often meets the goal by chance, and with gaps filled in almost anything is legal. */
function isCredible({ kind, rarity, gaps, legalSteps, statesStart, isUpward, ending, pieces, mistake }: Walk): boolean {
  const read = pieces.filter(({ isUnread }) => !isUnread);
  if (ending === 'pastGoal' && (isUpward || (rarity > 0 && legalSteps < 3))) return false;
  if (legalSteps + gaps === 0 && !mistake) return kind === 'moves' && read.length === 0;
  // A far-fetched reading must prove itself. Frogs that stop one hop short also win upward, with their colours swapped.
  const isProven = statesStart ? rarity < 5 : !isUpward && ending === 'atGoal' && legalSteps > 2;
  if (rarity > 2 && !isProven) return false;
  if (kind === 'moves') return true;
  if (rarity === 0) return statesStart || legalSteps > 0 || !read.every(isProse);
  // Sentences tell a story in order, unless their numbers count down.
  if (isUpward && read.some(isProse) && (gaps > 0 || ending === 'short')) return false;
  // Numbers in sentences make a legal step now and then by chance, so most of them must.
  if (read.every(isProse)) return statesStart || legalSteps > 3 || legalSteps * 3 >= pieces.length * 2;
  return (statesStart || legalSteps > gaps) && (read.length * 2 > pieces.length || legalSteps > 2);
}

function firstUnclear(ends: readonly Stop[]): Doubt | undefined {
  const [first, ...others] = ends.map(stepsTo);
  const piece = first.find((step, index) => others.some((other) => other[index] !== step))?.piece;
  return piece && { piece, fault: ['unclearMove', piece.line, quoteOf(piece)] };
}

function earliest({ isUpward }: Walk, doubts: readonly (Doubt | undefined | false)[]): Doubt | undefined {
  const turnOf = ({ piece }: Doubt): number => (isUpward ? -piece.place : piece.place);
  return doubts.flatMap((doubt) => doubt || []).sort((one, other) => turnOf(one) - turnOf(other))[0];
}
