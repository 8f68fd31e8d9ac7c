// Hops that are told by their kind: "slide, jump, slide".
import { type Move, type Position, positionKey } from '../../../../core/puzzle';
import { fail, ok } from '../../../../core/result';
import type { Piece, Reading } from '../../../../core/route/reading';
import type { Line } from '../../../../core/route/routeText';
import type { LeapPuzzle } from '../../rules/puzzle';

const SLIDE = /\b(?:slide|step)s?\b|滑|平移|スライド|進む/i;
const JUMP = /\b(?:jump|hop|leap)s?\b|[跳飛]|ジャンプ/i;
const HOP =
  /\b(?:slide|step|jump|hop|leap)s?\b(?: (?:to the )?(?:left|right)\b)?|[SJ]|滑[る动]?|平移|スライド|進む|[跳飛][ぶ跃]?|ジャンプ/gi;
/** How many positions may be tried to find the game that fits a list. */
const BUDGET = 20_000;

/** The positions that a game has passed through, the latest first. */
interface Trail {
  readonly position: Position;
  readonly before: Trail | null;
}

export function isJump({ start, setup: { width } }: LeapPuzzle, { from, to }: Move): boolean {
  const apart = Math.abs(Number(from) - Number(to));
  // On a ring the last pad is beside the first.
  const isRound = width === start.length && apart === width - 1 && width >= 5;
  return apart !== 1 && apart !== width && !isRound;
}

/** Whether each piece says jump. A text that never says slide may call any hop a jump, so then none is held to it. */
export function kindsSaid(pieces: readonly Piece[]): (boolean | null)[] {
  const kinds = pieces.map(({ text }) => (SLIDE.test(text) === JUMP.test(text) ? null : JUMP.test(text)));
  return kinds.includes(true) && kinds.includes(false) ? kinds : kinds.map(() => null);
}

/** One reading for each first move that fits, since the list seldom says which colour begins. */
export function* hopReadings(puzzle: LeapPuzzle, lines: readonly Line[]): Iterable<Reading> {
  const pieces = lines
    .filter(({ text }) => !/[\p{L}\d]/u.test(text.replace(HOP, '').replace(/\b(?:then|and)\b/gi, '')))
    .flatMap((line) => (line.text.match(HOP) ?? []).map((text): Piece => ({ ...line, text, look: 'step' })));
  if (pieces.length < 2) return;
  const firsts = onward(puzzle, { position: puzzle.start, before: null }, pieces[0]);
  for (const first of firsts.length > 0 ? firsts : [null]) {
    const { positions, isClear } = first ? gameFitting(puzzle, first, pieces) : { positions: [], isClear: true };
    yield {
      kind: 'moves',
      way: 'byHop',
      doubt: 0,
      stepWorth: 0.5,
      pieces,
      arrive(index) {
        const { line, text } = pieces[index];
        return positions[index] ? ok(positions[index]) : fail([isClear ? 'illegalMove' : 'unclearMove', line, text]);
      },
    };
  }
}

function onward(puzzle: LeapPuzzle, trail: Trail, { text }: Piece): Trail[] {
  const saysJump = JUMP.test(text) || /^j$/i.test(text);
  const way = Number(/right/i.test(text)) - Number(/left/i.test(text));
  return puzzle
    .moves(trail.position)
    .filter((move) => isJump(puzzle, move) === saysJump && (Number(move.to) - Number(move.from)) * way >= 0)
    .map((move) => ({ position: puzzle.apply(trail.position, move), before: trail }));
}

/** The game that wins, or else the part on which all the games that last longest agree. */
function gameFitting(
  puzzle: LeapPuzzle,
  first: Trail,
  pieces: readonly Piece[],
): { positions: Position[]; isClear: boolean } {
  const wins = ({ position }: Trail): boolean => puzzle.isGoal(position);
  let trails = [first];
  let tried = 0;
  for (const piece of pieces.slice(1)) {
    if (trails.some(wins)) break;
    const next = trails.flatMap((trail) => onward(puzzle, trail, piece));
    if (next.length === 0) break;
    tried += next.length;
    if (tried > BUDGET) return { positions: [first.position], isClear: false };
    trails = [...new Map(next.map((trail) => [positionKey(trail.position), trail])).values()];
  }

  const winner = trails.find(wins);
  let agreed = new Set<Trail | null>(winner ? [winner] : trails);
  const isClear = agreed.size === 1;
  while (agreed.size > 1) agreed = new Set([...agreed].map((trail) => trail?.before ?? null));
  const positions: Position[] = [];
  for (let [trail] = agreed; trail?.before; trail = trail.before) positions.push(trail.position);
  return { positions: positions.reverse(), isClear };
}
