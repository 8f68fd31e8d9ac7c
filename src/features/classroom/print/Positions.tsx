import type { ReactNode } from 'react';
import { clamp, range } from '../../../core/numbers';
import type { Position, Puzzle } from '../../../core/puzzle';
import { useNarrator } from '../../../shell/usePuzzle';
import type { FamilyWorksheet } from '../../../ui/worksheet';
import { useWorksheet } from './useWorksheet';

// Lengths are in millimetres, and fit both A4 and Letter.
const WIDTH = 180;
const NUMBER_WIDTH = 9;
const LINE_HEIGHT = 7;
/** The height that is left for a table under a worksheet's task, and on a page that only carries the table on. */
export const HEIGHTS = { underTask: 146, fullPage: 220 };

interface Layout {
  /** The boxes across one position, and the lines that they take. */
  readonly across: number;
  readonly lines: number;
  readonly widthMm: number;
  readonly columns: number;
  readonly rowsInColumn: number;
}

export function layoutOf(paper: FamilyWorksheet, puzzle: Puzzle, height: number): Layout {
  const { across, widthMm } = paper.boxes(puzzle);
  const lines = Math.ceil(paper.marks(puzzle, puzzle.start).length / across);
  const columns = clamp(Math.floor(WIDTH / (across * widthMm + NUMBER_WIDTH)), 1, lines > 1 ? 5 : 3);
  const rows = lines > 1 ? height / (lines * widthMm + 2) : height / LINE_HEIGHT - 1;
  return { across, lines, widthMm, columns, rowsInColumn: Math.max(1, Math.floor(rows)) };
}

interface Props {
  readonly puzzle: Puzzle;
  /** The rows that are filled in, from the start. */
  readonly positions: readonly Position[];
  /** Rows are left blank to fill this height, up to `most` of them, and are numbered from `first`. */
  readonly page?: { readonly first: number; readonly height: number; readonly most?: number };
}

/** A table of positions in columns, to be filled in by hand or as an answer. */
export function Positions({ puzzle, positions, page }: Props): ReactNode {
  const paper = useWorksheet(puzzle);
  const { columns: headings } = useNarrator(puzzle);
  const { across, lines, widthMm, columns, rowsInColumn } = layoutOf(paper, puzzle, page?.height ?? HEIGHTS.underTask);
  const rows = page ? Math.min(columns * rowsInColumn, page.most ?? Infinity) : positions.length;
  const perColumn = Math.min(rowsInColumn, Math.max(Math.ceil(rows / columns), lines > 1 ? 1 : page ? 10 : 4));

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

  const blank = paper.marks(puzzle, puzzle.start).map((mark) => mark && '');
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
            .map((index) => (page?.first ?? 0) + column * perColumn + index)
            .map((step) => row(step, step < positions.length ? paper.marks(puzzle, positions[step]) : blank))}
        </div>
      ))}
    </div>
  );
}
