// Be sure, or ask. Every way to read a text is tried against the rules, and the one that they bear out best is kept.
// At its first line that is wrong or not understood the reading stops, and the player is asked.
import { formatMoves } from '../core/moves';
import type { Puzzle } from '../core/puzzle';
import { excerpt, fail, ok, type Result } from '../core/result';
import type { Reader, Reading, Stop } from '../core/route/reading';
import { LONGEST_ROUTE } from '../core/text';
import type { Search } from '../solver/search';
import { type Answers, attemptsAt } from './attempts';
import { contradiction, type Doubt, gapInProse, isMostlyWords, skippedStep, strayPosition } from './doubts';
import { linesOf } from './lines';
import { type Route, routeOf } from './route';
import { type Step, stepsTo, type Walk, walk } from './walk';

/** Filling gaps is the costly part, so only this many of the readings that tie are finished. */
const MOST_FINALISTS = 6;

/** For a text in which nothing is understood, so that the player can still be asked about each line. */
const NOTHING_READ: Reading = {
  kind: 'moves',
  pieces: [],
  conventions: [{ way: 'byPlayer', rarity: 0, arrive: () => fail(['noRoute']) }],
};

interface Candidate {
  readonly walked: Walk;
  readonly steps: readonly Step[];
  readonly doubt: Doubt | undefined;
}

/** Several routes come back only where they are equally good, and the player has to choose. */
export function* readRoute(
  puzzle: Puzzle,
  reader: Reader,
  text: string,
  answers: Answers = {},
): Search<Result<Route[]>> {
  if (text.length > LONGEST_ROUTE) return fail(['textTooLong', LONGEST_ROUTE]);
  const lines = linesOf(text);
  const best: Record<Reading['kind'], Candidate[]> = { positions: [], moves: [] };
  for (const readings of [reader.readings(puzzle, lines), [NOTHING_READ]]) {
    for (const reading of readings) {
      yield 0;
      if (reading.pieces.length === 0 && reading !== NOTHING_READ) continue;
      for (const attempt of attemptsAt(puzzle, reading, lines, answers)) {
        const walked = yield* walk(puzzle, attempt);
        if (isCredible(walked)) best[reading.kind] = leaders([...best[reading.kind], ...candidatesOf(puzzle, walked)]);
      }
    }
  }

  const routes: Route[] = [];
  for (const { walked, steps, doubt } of leaders([...best.positions, ...best.moves])) {
    const clash =
      walked.kind === 'moves' && best.positions[0] ? contradiction(steps, best.positions[0].walked) : undefined;
    routes.push(yield* routeOf(puzzle, walked, steps, earliest(walked, [doubt, clash])));
  }
  const sure = routes.filter((route) => !route.question);
  // Of equally good questions, the one that keeps the fewest lines can do the least harm.
  const lastKept = ({ used }: Route): number => used.at(-1)?.line ?? 0;
  if (sure.length === 0) return ok(routes.sort((one, other) => lastKept(one) - lastKept(other)).slice(0, 1));
  const fewestFilled = Math.min(...sure.map((route) => route.filled.length));
  const distinct = new Map(
    sure
      .toReversed()
      .filter((route) => route.filled.length === fewestFilled)
      .map((route) => [formatMoves(route.moves), route]),
  );
  const choices = [...distinct.values()].reverse();
  return choices[0].used.length > 0 ? ok(choices) : fail(['noRoute']);
}

/** A wrong reading often meets the goal by chance, and with gaps filled in almost anything is legal. */
function isCredible({ kind, rarity, gaps, legalSteps, statesStart, isUpward, ending, pieces, mistake }: Walk): boolean {
  if (ending === 'pastGoal' && (isUpward || (rarity > 0 && legalSteps < 3))) return false;
  if (legalSteps + gaps === 0 && !mistake) return pieces.every(({ isUnread }) => isUnread);
  if (kind === 'moves') return true;
  const read = pieces.filter(({ isUnread }) => !isUnread);
  if (rarity === 0) return statesStart || legalSteps > 0 || !read.every(isMostlyWords);
  // Sentences tell a story in order, unless their numbers count down.
  if (isUpward && read.some(isMostlyWords)) return false;
  const readsMostLines = read.length * 2 > pieces.length;
  return (statesStart || legalSteps > gaps) && (readsMostLines || legalSteps > 2);
}

/** A walk with its first doubt. Unclear moves give a candidate for each way that wins, or else a doubt where the ways part. */
function candidatesOf(puzzle: Puzzle, walked: Walk): Candidate[] {
  const isChoice = walked.ending !== 'short' && walked.ends.length <= MOST_FINALISTS;
  const unclear = isChoice ? undefined : firstUnclear(walked.ends);
  return (isChoice ? walked.ends : walked.ends.slice(0, 1)).map((end) => {
    const steps = stepsTo(end);
    const doubts = [
      unclear,
      gapInProse(steps),
      strayPosition(puzzle, walked, steps),
      walked.mistake ?? undefined,
      skippedStep(walked, steps),
    ];
    return { walked, steps, doubt: earliest(walked, doubts) };
  });
}

function firstUnclear(ends: readonly Stop[]): Doubt | undefined {
  const [first, ...others] = ends.map(stepsTo);
  const piece = first.find((step, index) => others.some((other) => other[index] !== step))?.piece;
  return piece && { piece, fault: ['unclearMove', piece.line, excerpt(piece.text.trim())] };
}

function earliest({ isUpward }: Walk, doubts: readonly (Doubt | undefined)[]): Doubt | undefined {
  const place = ({ piece }: Doubt): number => (isUpward ? -piece.line : piece.line);
  return doubts.filter((doubt) => doubt !== undefined).sort((one, other) => place(one) - place(other))[0];
}

/**
 * What speaks for a candidate, most telling first. The evidence is a count of what the rules confirm: each line with a
 * legal step, the start, the goal, and leaving no doubt. A reading that is unusual, or has gaps, needs one more of those.
 */
function merits({ walked, doubt }: Candidate): number[] {
  const { legalLines, legalSteps, statesStart, ending, rarity, gaps } = walked;
  const isSure = Number(!doubt);
  const wins = Number(ending === 'atGoal' && !doubt && legalSteps > 2 * gaps);
  const evidence =
    legalLines.size + Number(statesStart) + wins + isSure - Number(rarity > 0) - Number(gaps > 0 && !doubt);
  const namesItsFault = Number(doubt?.fault[0] !== 'unreadLine');
  return [evidence, isSure, wins, -rarity, -gaps, doubt ? legalSteps : 0, namesItsFault];
}

function leaders(candidates: readonly Candidate[]): Candidate[] {
  let left = candidates.map((candidate) => ({ candidate, merits: merits(candidate) }));
  for (const merit of left[0]?.merits.keys() ?? []) {
    const most = Math.max(...left.map((one) => one.merits[merit]));
    left = left.filter((one) => one.merits[merit] === most);
  }
  return left.slice(0, MOST_FINALISTS).map(({ candidate }) => candidate);
}
