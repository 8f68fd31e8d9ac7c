// The reasons not to trust a route that the rules allow. Each names the piece to ask the player about.
import { type Puzzle, positionKey } from '../core/puzzle';
import { ARROW } from './lines';
import { isProse, quoteOf } from './pieces';
import { hasAny, NAMES, tokensOf, VERBS } from './tokens';
import { type Doubt, isStill, legalEnd, movesBetween, notUnderstood, type Step, type Walk } from './walk';

const BULLET = /^\s*[*•-]\s/;
const GAP_MARK = /[.・·]{3}|[⋮⋯]|[中省]略|\band so on\b/i;

const isListItem = ({ piece }: Step): boolean => piece.label !== null || BULLET.test(piece.text);
const isLeftOut = ({ piece }: Step): boolean => Boolean(piece.isUnread) && !piece.answer;
const movingSteps = (steps: readonly Step[]): Step[] => steps.filter((step) => !isStill(step));

/** Whether the text itself says that moves are missing before this step. */
function isMarkedGap({ piece, moves, before }: Step): boolean {
  const marked = [before.piece, piece].filter((one) => one && (one.isUnread || !isProse(one)));
  return moves === 'gap' && marked.some((one) => GAP_MARK.test(one?.written ?? ''));
}

/** Moves are filled in only where the text marks a gap, or holds nothing but positions. */
export function unmarkedGap({ legalSteps }: Walk, steps: readonly Step[]): Doubt | undefined {
  const isRead = ({ piece }: Step): boolean => !piece.isUnread;
  const list = steps.slice(steps.findIndex(isRead), steps.findLastIndex(isRead) + 1);
  const holdsMore = list.some(({ piece }) => isProse(piece) && !piece.answer && !GAP_MARK.test(piece.text));
  const gap = steps.find((step) => step.moves === 'gap' && (holdsMore || isProse(step.piece)) && !isMarkedGap(step));
  if (gap && legalSteps > 1) return { piece: gap.piece, fault: ['missingStep', gap.piece.line] };
  return gap && notUnderstood(gap.piece);
}

/** A position that only a search can join to a list which would be whole without it is likelier mistyped than meant. */
export function strayPosition(puzzle: Puzzle, { ending, gaps }: Walk, steps: readonly Step[]): Doubt | undefined {
  const made = movingSteps(steps);
  const stray = made.find((step, index) => {
    const { moves, before } = step;
    const after = made.at(index + 1);
    if (!after) return moves === 'gap' && !isMarkedGap(step) && ending === 'short' && gaps === 1 && index > 2;
    if (moves !== 'gap' && after.moves !== 'gap') return false;
    const between = puzzle.moves(before.position).map((move) => puzzle.apply(before.position, move));
    if (moves === 'gap') between.push(before.position);
    return between.some((one) => movesBetween(puzzle, one, after.position).length === 1);
  });
  return stray && { piece: stray.piece, fault: ['strayPosition', stray.piece.line, quoteOf(stray.piece)] };
}

/** Two solutions are never joined. A second shows by a break in the moves or their numbers, and fits the start. */
export function secondRoute(puzzle: Puzzle, walked: Walk, steps: readonly Step[]): Doubt | undefined {
  const read = steps.filter((step) => !step.piece.isUnread || !isStill(step));
  const firstMove = read.findIndex((step) => !isStill(step));
  const second = read.slice(0, -1).find(({ piece, position, moves }, index) => {
    const countsAgain = piece.label !== null && piece.label < Math.min(2, read[index - 1]?.piece.label ?? 0);
    if (index <= firstMove || walked.isUpward || !(countsAgain || moves === 'gap')) return false;
    if (walked.kind === 'positions') return movesBetween(puzzle, puzzle.start, position) !== 'gap';
    const rest = read.slice(index).flatMap((step) => (step.moves === 'gap' ? [] : step.moves));
    const end = legalEnd(puzzle, puzzle.start, rest);
    return end && (walked.ending !== 'atGoal' || puzzle.isGoal(end));
  });
  return second && { piece: second.piece, fault: ['secondRoute', second.piece.line] };
}

/** The first line that was left out, though it may be a step and the route has room for one there. */
export function skippedStep(walked: Walk, steps: readonly Step[]): Doubt | undefined {
  const read = steps.filter((step) => !isStill(step) || (walked.kind === 'positions' && !step.piece.isUnread));
  const top = read.at(walked.isUpward ? -1 : 0);
  let next: Step | undefined;
  let skipped: Step | undefined;
  for (const step of steps.toReversed()) {
    if (!step.piece.isUnread || !isStill(step)) next = step;
    if (!isLeftOut(step) || (top && isTitle(walked, step, top))) continue;
    const hasRoom = next ? hasRoomBetween(walked, step, next) : walked.kind === 'moves' || !walked.mistake || !top;
    // A list is read from the bottom only if nothing below it could be its last step.
    const isBelowList = walked.isUpward && walked.ending === 'short' && next === read[0];
    if ((hasRoom || isBelowList) && mayBeStep(step, walked.ending === 'short' || next?.moves === 'gap')) skipped = step;
  }
  return skipped && notUnderstood(skipped.piece);
}

/** No step can be missing before a position that is one move on, unless the steps' numbers say so or it was only prose. */
function hasRoomBetween({ kind, ending }: Walk, { piece }: Step, next: Step): boolean {
  if (next.moves === 'gap') return !isMarkedGap(next);
  if (kind === 'moves' || next.piece.answer || (piece.label && next.piece.label === piece.label + 1)) return true;
  return ending === 'short' && (isProse(next.piece) || isStill(next));
}

/** What stands above a route is its title if the steps are numbered from the top, or if all goes well below it. */
function isTitle({ kind, mistake, ending, isUpward }: Walk, step: Step, top: Step): boolean {
  if (step.piece.place >= top.piece.place) return false;
  if (top.piece.label !== null) return top.piece.label < 2 || isUpward;
  if (kind === 'positions') return !mistake && !(isListItem(step) && isListItem(top));
  const hasNotation = /\D\d|\d\D/.test(step.piece.text.trim()) || ARROW.test(step.piece.text);
  return !mistake && !isListItem(step) && !(ending === 'short' && hasNotation) && step.piece.line < top.piece.line;
}

/** A step is listed, or has a name or a verb. Where the route lacks moves, it may be any words that are not known. */
function mayBeStep(step: Step, lacksMoves: boolean): boolean {
  if (isListItem(step)) return true;
  const tokens = tokensOf(step.piece.text);
  if (hasAny(tokens, 'aside') && !hasAny(tokens, ...VERBS, 'white', 'black')) return false;
  return hasAny(tokens, ...NAMES, ...VERBS, 'repeat') || (lacksMoves && hasAny(tokens, 'unknown'));
}

/** Where moves come with the positions that they lead to, a position that is not on the route contradicts its move. */
export function contradiction(steps: readonly Step[], { pieces, convention }: Walk): Doubt | undefined {
  const onRoute = new Set(steps.flatMap(({ position, before }) => [position, before.position]).map(positionKey));
  const [first, last] = [movingSteps(steps).at(0)?.piece.place ?? Infinity, steps.at(-1)?.piece.place ?? 0];
  const stated = pieces
    .filter(({ isUnread, place }) => !isUnread && first <= place && place <= last)
    .map((piece) => ({ piece, read: convention.arrive(piece, steps[0]) }));
  const wrong = stated.filter(({ read }) => !read.ok || !read.value.some((one) => onRoute.has(positionKey(one))));
  const isAnnotated = stated.length - wrong.length > Math.max(1, wrong.length);
  if (!isAnnotated || wrong.length === 0) return undefined;
  const [{ piece, read }] = wrong;
  const move = steps.find((step) => step.piece.place === piece.place);
  return { piece: move?.piece ?? piece, fault: read.ok ? ['contradiction', piece.line, quoteOf(piece)] : read.fault };
}
