import { legalMoves, type Move, type Position, type Puzzle, type Spot } from './puzzle';

/** A try that the rules forbid. `to` is null where nothing at all can leave `from`. */
export interface Refusal {
  readonly from: Spot;
  readonly to: Spot | null;
}

export type Choice =
  | { readonly kind: 'move'; readonly move: Move }
  | { readonly kind: 'select'; readonly spot: Spot | null }
  | ({ readonly kind: 'refuse' } & Refusal);

export function chooseMove(puzzle: Puzzle, position: Position, from: Spot, to: Spot): Choice {
  const move = legalMoves(puzzle, position).find((legal) => legal.from === from && legal.to === to);
  return move ? { kind: 'move', move } : { kind: 'refuse', from, to };
}

/** What a click on `spot` means, given the spot that is selected already. */
export function chooseSpot(puzzle: Puzzle, position: Position, selected: Spot | null, spot: Spot): Choice {
  if (spot === selected) return { kind: 'select', spot: null };
  const ways = legalMoves(puzzle, position).filter((move) => move.from === spot);
  const turnsToAnotherPiece = puzzle.movesAtOnce && ways.length > 0;
  if (selected !== null && !turnsToAnotherPiece) return chooseMove(puzzle, position, selected, spot);
  if (ways.length === 0) return { kind: 'refuse', from: spot, to: null };
  return puzzle.movesAtOnce && ways.length === 1 ? { kind: 'move', move: ways[0] } : { kind: 'select', spot };
}
