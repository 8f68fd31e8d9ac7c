import { clamp, range } from '../../../core/numbers';
import type { Spot } from '../../../core/puzzle';
import type { Layout, Place } from '../../../ui/board/view';
import type { Point, Size } from '../../../ui/geometry';
import type { LeapPuzzle } from '../rules';

export interface Seat extends Place {
  /** The middle of the pad. */
  readonly pad: Point;
  /** 1 where "forward" for a white frog is to the right, -1 where the stream has turned back. */
  readonly flow: number;
}

export interface LeapLayout extends Layout {
  /** The width of a pad. */
  readonly padSize: number;
  readonly horizon: number;
  /** Whether the pads lie along a stream, as a single row does. */
  readonly isStream: boolean;
  /** The size of a cell in the picture of the goal. */
  readonly goalCell: number;
  placeOf(spot: Spot): Seat;
}

/** A row whose pads would be narrower than this winds onto further lines. */
const NARROWEST_IN_LINE = 40;
const ROOMY_IN_LINE = 70;
const LARGEST_PAD = 150;
const SMALLEST_PAD = 29;
const MARGIN = 8;

interface Grid {
  readonly columns: number;
  readonly lines: number;
  /** The distance between pads across; down it is `pitch` times that. */
  readonly step: number;
  readonly pitch: number;
}

function gridIn(room: Size, columns: number, lines: number, pitch: number, bends = 0): Grid {
  const step = Math.min(LARGEST_PAD, room.width / (columns + bends), room.height / ((lines - 1) * pitch + 1.15));
  return { columns, lines, step, pitch };
}

function widest(grids: Grid[]): Grid {
  return grids.reduce((best, grid) => (grid.step > best.step ? grid : best));
}

/** A pond whose pads would be too small to hit in its frame gets comfortable ones, and scrolls. */
function sizeFor(frame: Size, columns: number, rows: number): Size {
  const needs = (pad: number): Size => ({
    width: Math.max(frame.width, columns * pad + 2 * MARGIN),
    height: Math.max(frame.height, rows * pad * 1.15 + 70),
  });
  const least = needs(SMALLEST_PAD);
  return least.width > frame.width || least.height > frame.height ? needs(NARROWEST_IN_LINE) : frame;
}

export function layOutPond({ setup }: LeapPuzzle, frame: Size): LeapLayout {
  const cells = setup.start.length;
  const rows = cells / setup.width;
  const isStream = rows === 1 || setup.width === 1;
  const size = isStream ? frame : sizeFor(frame, setup.width, rows);
  const goalCell = isStream
    ? Math.min(30, (size.width - 96) / cells)
    : clamp(size.height / 4.6 / rows, 6, Math.min(26, 200 / setup.width));
  const goalHeight = (isStream ? 30 : goalCell * rows) + 26;
  const goalWidth = goalCell * setup.width + 90;

  const room = { width: size.width - 2 * MARGIN, height: size.height - goalHeight - 2 * MARGIN };
  let grid: Grid;
  let stretch = 1;
  let top = isStream ? MARGIN : goalHeight + MARGIN;
  if (isStream) {
    const line = gridIn(room, cells, 1, 1);
    const winding = range(cells - 1).map((less) =>
      gridIn({ ...room, height: room.height * 0.86 }, cells - less, Math.ceil(cells / (cells - less)), 1.2, 0.7),
    );
    grid = line.step >= NARROWEST_IN_LINE ? line : widest([line, ...winding]);
  } else {
    const under = gridIn(room, setup.width, rows, 0.86);
    const beside = gridIn({ width: size.width - 2 * goalWidth, height: size.height * 0.9 }, setup.width, rows, 0.86);
    grid = widest([under, beside]);
    if (grid === beside) {
      [top, room.height] = [MARGIN, size.height - 2 * MARGIN];
      stretch = Math.min(1.3, (size.width - 2 * goalWidth) / (grid.step * setup.width));
    }
  }

  const { columns, lines, step, pitch } = grid;
  // On a tall screen a crowded line runs downhill, which leaves room for larger frogs.
  const slope =
    isStream && lines === 1 && step < ROOMY_IN_LINE && size.height > size.width * 0.95
      ? Math.min(step * 0.85, (room.height * 0.6) / cells, Math.max(0, room.height - step * 1.5) / cells)
      : 0;
  const padSize = step * (slope ? 1 + (0.36 * slope) / step : 0.97);
  const across = slope ? (room.width - padSize) / Math.max(1, cells - 1) : step * stretch;
  const depth = (lines - 1) * pitch * step + slope * (cells - 1);
  const firstY = top + padSize * 0.78 + (room.height - depth - padSize * 1.15) * 0.8;

  const seats = setup.start.map((_, cell): Seat => {
    const line = Math.floor(cell / columns);
    const flow = isStream && line % 2 === 1 ? -1 : 1;
    const x = size.width / 2 + flow * ((cell % columns) - (columns - 1) / 2) * across;
    const y = firstY + line * pitch * step + cell * slope;
    const height = lines === 1 ? padSize * 1.2 : pitch * step;
    return {
      pad: { x, y },
      flow,
      box: { left: x - across / 2, top: y - height * 0.7, width: across, height },
      exit: { x, y: y - padSize * 0.76 },
      entry: { x, y: y - padSize * 0.14 },
    };
  });
  const horizon = Math.min(firstY - padSize * (lines === 1 ? 0.82 : 0.45), size.height * 0.5);
  return { size, padSize, horizon, isStream, goalCell, placeOf: (spot) => seats[Number(spot)] };
}
