import type { ReactNode } from 'react';
import { range } from '../../../core/numbers';
import type { Position } from '../../../core/puzzle';
import { useWords } from '../../../ui/preferences';
import { Frog, Pad } from '../board/Frog';
import { BLACK, EMPTY, isFrog, isNumbered, NO_PAD, WHITE } from '../rules/setup';
import { LEAP_EDITOR_WORDS } from './words';

const NUMBERS = range(9).map((index) => index + 1);

interface Props {
  readonly cells: Position;
  readonly cell: number;
  readonly onPut: (piece: number) => void;
  readonly onDone: () => void;
}

/** What can be put on a cell. The number on offer is the first that is free, or the one after the frog's own. */
export function PadControls({ cells, cell, onPut, onDone }: Props): ReactNode {
  const { pieces } = useWords(LEAP_EDITOR_WORDS);
  const number = (isNumbered(cells[cell]) ? NUMBERS[cells[cell]] : NUMBERS.find((free) => !cells.includes(free))) ?? 1;
  function put(piece: number): void {
    onPut(piece);
    // A number may need several presses.
    if (!isNumbered(piece)) onDone();
  }
  return [WHITE, BLACK, number, EMPTY, NO_PAD].map((piece, place) => (
    <button key={pieces[place]} type="button" className="button" onClick={() => put(piece)}>
      <svg className="thumb pond-thumb" viewBox="-55 -82 110 104" aria-hidden="true">
        {piece !== NO_PAD && <Pad />}
        {isFrog(piece) && <Frog frog={piece} facing={piece === BLACK ? -1 : 1} />}
      </svg>
      {pieces[place]}
    </button>
  ));
}
