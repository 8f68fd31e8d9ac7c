// Weighs the walks through a text against each other.
import type { Puzzle } from '../core/puzzle';
import { FAR_FETCHED, type Stop } from '../core/route/reading';
import { contradiction, secondRoute, skippedStep, strayPosition, unmarkedGap } from './doubts';
import { isProse, quoteOf } from './pieces';
import { type Doubt, type Step, stepsTo, type Walk } from './walk';

/** Filling gaps is the costly part, so only this many of the readings that tie are finished. */
const MOST_FINALISTS = 6;
/** A far-fetched reading is believed if it finds the puzzle's start in the text, and its rarity is at most this. */
const RAREST_PROVEN_BY_START = 4;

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

/** The best candidates. Moves must agree with the positions beside them. */
export function finalists(candidates: readonly Candidate[]): Candidate[] {
  const [positions] = leaders(candidates.filter(({ walked }) => walked.kind === 'positions'));
  return leaders(candidates).map(({ walked, steps, doubt }) => {
    const isAnnotated = walked.kind === 'moves' && positions?.walked.legalSteps > 1;
    return { walked, steps, doubt: earliest(walked, [doubt, isAnnotated && contradiction(steps, positions.walked)]) };
  });
}

/** The place of the topmost line that was read, or of the heading over it. */
export function topOf({ walked, steps }: Candidate): number {
  const top = (walked.isUpward ? steps.toReversed() : steps).find(({ piece }) => !piece.isUnread);
  return (top?.piece.place ?? 0) - Number(walked.isHeaded);
}

/** A short win may be chance, above all in a rare convention or with steps left over. */
export function isSureWin({ walked: { ending, rarity, gaps, legalSteps, statesStart }, doubt }: Candidate): boolean {
  const isPlain = statesStart || (rarity === 0 && ending === 'atGoal');
  return ending !== 'short' && !doubt && gaps === 0 && legalSteps > (isPlain ? 1 : 3);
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
function merits({ walked, doubt }: Candidate): number[] {
  const { kind, isHeaded, legalLines, legalSteps, statesStart, ending, rarity, gaps } = walked;
  // Positions that make a whole route are the route, if a heading says where they stand or if they win.
  const isWhole = kind === 'positions' && gaps === 0 && !doubt;
  const isWon = isWhole && ending !== 'short';
  const isTabled = isWhole && isHeaded && rarity === 0 && (statesStart || isWon);
  // Short of that, each thing that the rules confirm is a point, and each thing that had to be assumed costs one.
  const wins = ending === 'atGoal' && !doubt && legalSteps > 2 * gaps;
  const confirmed = legalLines.size + [statesStart, wins, !doubt].filter(Boolean).length;
  const assumed = [rarity > 0, gaps > 0 && !doubt].filter(Boolean).length;
  const question = doubt ? [legalSteps, doubt.fault[0] !== 'unreadLine'] : [0, 0];
  return [isTabled, isWon, confirmed - assumed, !doubt, wins, -rarity, -gaps, ...question].map(Number);
}

/** A wrong reading often meets the goal by chance, and with gaps filled in almost anything is legal. */
function isCredible({ kind, rarity, gaps, legalSteps, statesStart, isUpward, ending, pieces, mistake }: Walk): boolean {
  const read = pieces.filter(({ isUnread }) => !isUnread);
  if (ending === 'pastGoal' && (isUpward || (rarity > 0 && legalSteps < 3))) return false;
  if (legalSteps + gaps === 0 && !mistake) return kind === 'moves' && read.length === 0;
  // A far-fetched reading must prove itself. Frogs that stop one hop short also win upward, with their colours swapped.
  const isProven = statesStart ? rarity <= RAREST_PROVEN_BY_START : !isUpward && ending === 'atGoal' && legalSteps > 2;
  if (rarity >= FAR_FETCHED && !isProven) return false;
  if (kind === 'moves') return true;
  // Numbers in sentences make a legal step now and then by chance, so one that does not win shows nothing.
  if (read.every(isProse) && !statesStart && legalSteps <= Number(ending === 'short')) return false;
  if (rarity === 0) return true;
  // Sentences tell a story in order, unless their numbers count down.
  if (isUpward && read.some(isProse) && (gaps > 0 || ending === 'short')) return false;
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
