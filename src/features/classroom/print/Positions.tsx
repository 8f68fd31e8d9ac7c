import type { ReactNode } from 'react';
import { clamp, range } from '../../../core/numbers';
import type { Position, Puzzle } from '../../../core/puzzle';
import { useNarrator } from '../../../shell/usePuzzle';
import { useWorksheet } from './useWorksheet';

/** In millimetres, to fit both A4 and Letter under a worksheet's task. */
const ROOM = { width: 180, height: 146 };
const NUMBER_WIDTH = 9;
const LINE_HEIGHT = 7;
const MOST_PAGES = 3;

interface Props {
  readonly puzzle: Puzzle;
  /** The rows that are filled in, from the start. */
  readonly positions: readonly Position[];
  /** Blank rows follow, to fill whole pages with room for so many moves. Their number thus gives nothing away. */
  readonly roomFor?: number;
}

/** A table of positions in columns, to be filled in by hand or as an answer. */
export function Positions({ puzzle, positions, roomFor }: Props): ReactNode {
  const paper = useWorksheet(puzzle);
  const { columns: headings } = useNarrator(puzzle);
  const { across, widthMm } = paper.boxes(puzzle);
  const start = paper.marks(puzzle, puzzle.start);
  const lines = Math.ceil(start.length / across);
  const columns = clamp(Math.floor(ROOM.width / (across * widthMm + NUMBER_WIDTH)), 1, lines > 1 ? 5 : 3);
  const fullColumn = Math.max(
    1,
    Math.floor(lines > 1 ? ROOM.height / (lines * widthMm + 2) : ROOM.height / LINE_HEIGHT - 1),
  );
  const page = columns * fullColumn;
  const rows = roomFor === undefined ? positions.length : page * Math.min(MOST_PAGES, Math.ceil((roomFor + 1) / page));
  const perColumn = Math.min(fullColumn, Math.max(Math.ceil(rows / columns), lines > 1 ? 1 : 4));

  function row(step: number | null, marks: readonly (string | null)[]): ReactNode {
    return (
      <div key={step} className={step === null ? 'written-row headings' : 'written-row'}>
        <small>{step}</small>
        <div
          style={{ gridTemplateColumns: `repeat(${across}, minmax(0, 1fr))`, maxWidth: `${across * widthMm * 2}mm` }}
        >
          {[...marks.entries()].map(([box, mark]) => (
            <span key={box} className={mark === null ? undefined : 'written-box'}>
              {mark}
            </span>
          ))}
        </div>
      </div>
    );
  }

  const blank = start.map((mark) => mark && '');
  return (
    <div
      className={lines > 1 ? 'written tall' : 'written'}
      style={{ gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))` }}
      translate="no"
    >
      {range(Math.ceil(rows / perColumn)).map((column) => (
        <div key={column}>
          {lines === 1 && row(null, headings)}
          {range(Math.min(perColumn, rows - column * perColumn))
            .map((index) => column * perColumn + index)
            .map((step) => row(step, step < positions.length ? paper.marks(puzzle, positions[step]) : blank))}
        </div>
      ))}
    </div>
  );
}
