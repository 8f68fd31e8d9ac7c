import type { Walk } from './walk';

/** Filling gaps is the costly part, so only this many of the readings that tie are tried. */
const MOST_FINALISTS = 6;

export function highest<Item>(items: readonly Item[], worth: (item: Item) => number): Item[] {
  const most = Math.max(...items.map(worth));
  return items.filter((item) => worth(item) === most);
}

/** The walks that fit best, and of those the least doubtful. */
export function leaders(walks: readonly Walk[]): Walk[] {
  const contenders = walks.filter(
    (walked) => !walks.some((other) => isFarFetched(walked, other) || looksAway(walked, other)),
  );
  return highest(highest(contenders, fitOf), (walked) => -doubtOf(walked)).slice(0, MOST_FINALISTS);
}

/**
 * A list that plainly begins at the start runs downward, and if it is legal as it stands it needs no reshuffling.
 * Otherwise some twist of a short or faulty list would often meet the goal, and win.
 */
function isFarFetched(walked: Walk, plain: Walk): boolean {
  if (!plain.statesStart || plain.legalSteps === 0 || doubtOf(plain) > 0 || doubtOf(walked) === 0) return false;
  return (walked.isUpward || plain.faults + plain.gaps === 0) && walked.legalSteps <= plain.legalSteps + 1;
}

/** A reading of moves must not do better than a plainer one just by not seeing the line that is wrong. */
function looksAway(walked: Walk, plain: Walk): boolean {
  const isSameSoFar = walked.reading.way === plain.reading.way && walked.legalSteps === plain.legalSteps;
  const isBlind = plain.mistake !== null && walked.mistake === null && walked.ending === 'short';
  return walked.reading.kind === 'moves' && isSameSoFar && isBlind && doubtOf(plain) < doubtOf(walked);
}

/** In legal steps. The goal proves less where a search led to it, or where the text goes on. */
function fitOf({ reading, legalSteps, statesStart, faults, gaps, ending }: Walk): number {
  const arrival = { short: 0, pastGoal: 0.75, atGoal: gaps > 0 ? 0.9 : 2 }[ending];
  return legalSteps * (reading.stepWorth ?? 1) + Number(statesStart) - faults / 2 + arrival;
}

/** A list runs downward, unless its step numbers count down. */
function doubtOf({ reading, isUpward }: Walk): number {
  const numbered = ({ label }: { label: number | null }): boolean => label !== null;
  const countsDown = (reading.pieces.find(numbered)?.label ?? 0) > (reading.pieces.findLast(numbered)?.label ?? 0);
  return reading.doubt + Number(reading.kind === 'positions' && isUpward !== countsDown);
}

/** With gaps filled in almost anything is legal, so a doubtful reading needs something in its favour. */
export function isCredible(walked: Walk): boolean {
  const { stops, mistake, legalSteps, statesStart, ending, isUpward } = walked;
  if (isUpward && ending === 'pastGoal') return false;
  if (legalSteps > 0 || statesStart || ending === 'atGoal') return true;
  return doubtOf(walked) === 0 && (stops.length > 0 || mistake !== null);
}

/** Where each move comes with its position, right moves must not hide a wrong position, which breaks two steps. */
export function showsSlip(positions?: Walk, moves?: Walk): boolean {
  if (!positions || !moves) return false;
  const { legalSteps, faults, gaps } = positions;
  const slips = Math.max(faults, Math.ceil(gaps / 2));
  const isStepByStep = positions.reading.pieces.length >= moves.legalSteps;
  const [said, shown] = [moves, positions].map(({ stops }) => stops.find(({ link }) => link !== 'same')?.position);
  const isSameRoute = legalSteps > 1 || said?.join() === shown?.join();
  return isStepByStep && isSameRoute && legalSteps >= slips && slips > 0 && legalSteps + 2 * slips >= moves.legalSteps;
}
