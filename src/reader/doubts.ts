// The reasons not to trust a route that the rules allow. Each names the piece to ask the player about.
import { type Puzzle, positionKey } from '../core/puzzle';
import { excerpt, type Fault } from '../core/result';
import type { Piece } from '../core/route/reading';
import { hasAny, NAMES, tokensOf, VERBS } from './tokens';
import { isStill, movesBetween, type Step, type Walk } from './walk';

export interface Doubt {
  readonly piece: Piece;
  readonly fault: Fault;
}

const BULLET = /^\s*[*•-]\s/;

export function isMostlyWords({ wordShare }: Piece): boolean {
  return wordShare > 0.5;
}

function isListItem({ label, text }: Piece): boolean {
  return label !== null || BULLET.test(text);
}

function notUnderstood(piece: Piece): Doubt {
  return { piece, fault: ['unreadLine', piece.line] };
}

/** A line or a clause that was not understood, and may have been a step. */
export function skippedStep({ kind, ending, mistake, isUpward }: Walk, steps: readonly Step[]): Doubt | undefined {
  const made = steps.filter((step) => !isStill(step));
  const read = steps.filter((step) => !isStill(step) || (kind === 'positions' && !step.piece.isUnread));
  const top = read.at(isUpward ? -1 : 0)?.piece;
  const startsList = top !== undefined && (kind === 'moves' || isListItem(top));
  const isNumberedFromTop = top?.label === 0 || top?.label === 1;

  function mayBeStep(piece: Piece): boolean {
    const tokens = tokensOf(piece.text);
    const isListed = isListItem(piece);
    if (!isListed && hasAny(tokens, 'aside') && !hasAny(tokens, ...VERBS, 'white', 'black')) return false;
    // A title is trusted if all goes well below it.
    const isTitle = piece.line < (top?.line ?? 0) && (isNumberedFromTop || !(mistake || (isListed && startsList)));
    const looksLikeStep = isListed || hasAny(tokens, ...NAMES, ...VERBS, 'repeat');
    return !isTitle && (looksLikeStep || (ending === 'short' && hasAny(tokens, 'unknown')));
  }

  // A list is read from the bottom only if nothing below it could be its last step.
  const isBelowList = ({ line }: Piece): boolean => isUpward && ending === 'short' && line > made[0]?.piece.line;

  // No step can be missing before a position that is one move on, unless it was only numbers in a sentence.
  const mayFollowMissingStep = (step: Step): boolean =>
    kind === 'moves' || step.moves === 'gap' || (ending === 'short' && (isMostlyWords(step.piece) || isStill(step)));

  let isOpen = kind === 'moves' || !mistake || made.length === 0;
  let doubt: Doubt | undefined;
  for (const step of steps.toReversed()) {
    if (step.piece.answer?.length === 0) continue;
    if (!step.piece.isUnread || step.piece.answer) isOpen = mayFollowMissingStep(step);
    else if ((isOpen || isBelowList(step.piece)) && mayBeStep(step.piece)) doubt = notUnderstood(step.piece);
  }
  return doubt;
}

/** Numbers in a sentence are seldom a position, so no search is made for them. */
export function gapInProse(steps: readonly Step[]): Doubt | undefined {
  const step = steps.find(({ piece, moves }) => moves === 'gap' && isMostlyWords(piece));
  return step && notUnderstood(step.piece);
}

/** A position that only a search can join to a list which would be whole without it is likelier mistyped than meant. */
export function strayPosition(puzzle: Puzzle, { ending, gaps }: Walk, steps: readonly Step[]): Doubt | undefined {
  const made = steps.filter((step) => !isStill(step));
  const stray = made.find(({ moves, before }, index) => {
    const after = made.at(index + 1);
    if (!after) return moves === 'gap' && ending === 'short' && gaps === 1 && index > 2;
    if (!before || (moves !== 'gap' && after.moves !== 'gap')) return false;
    const between = puzzle.moves(before.position).map((move) => puzzle.apply(before.position, move));
    return between.some((position) => movesBetween(puzzle, position, after.position).length === 1);
  });
  return stray && { piece: stray.piece, fault: ['strayPosition', stray.piece.line, excerpt(stray.piece.text.trim())] };
}

/** Where moves come with the positions that they lead to, a position that is not on the route contradicts its move. */
export function contradiction(steps: readonly Step[], { pieces, convention }: Walk): Doubt | undefined {
  const onRoute = new Set(steps.flatMap(({ position, before }) => [position, before?.position ?? []]).map(positionKey));
  const firstLine = steps.find((step) => !isStill(step))?.piece.line ?? Infinity;
  const stated = pieces
    .filter(({ isUnread, line }) => !isUnread && line >= firstLine && line <= (steps.at(-1)?.piece.line ?? 0))
    .map((piece) => ({ piece, read: convention.arrive(piece, steps[0]) }));
  const wrong = stated.filter(
    ({ read }) => !read.ok || !read.value.some((position) => onRoute.has(positionKey(position))),
  );
  const isAnnotated = stated.length - wrong.length > Math.max(1, wrong.length);
  if (!isAnnotated || wrong.length === 0) return undefined;
  const [{ piece, read }] = wrong;
  const move = steps.find((step) => step.piece.line === piece.line);
  return {
    piece: move?.piece ?? piece,
    fault: read.ok ? ['contradiction', piece.line, excerpt(piece.text.trim())] : read.fault,
  };
}
