import { memo, type ReactNode } from 'react';
import type { Position } from '../../../core/puzzle';
import type { Picture } from '../../../ui/board/view';
import type { LeapPuzzle } from '../rules';
import { BLACK, isFrog, isNumbered, NO_PAD, type Pond } from '../setup';
import { coatOf, Frog, Pad } from './Frog';

function padsOf(cells: Position): number[] {
  return [...cells.keys()].filter((cell) => cells[cell] !== NO_PAD);
}

export const Thumb = memo(function Thumb({ puzzle, position }: Picture<LeapPuzzle>): ReactNode {
  const { width } = puzzle.setup;
  const at = (cell: number): string => `translate(${(cell % width) * 100 + 50} ${Math.floor(cell / width) * 92 + 76})`;
  return (
    <svg
      className="thumb pond-thumb"
      viewBox={`-8 -6 ${width * 100 + 16} ${(position.length / width) * 92 + 16}`}
      aria-hidden="true"
    >
      {padsOf(position).map((cell) => (
        <g key={cell} transform={at(cell)}>
          <Pad />
          {isFrog(position[cell]) && <Frog frog={position[cell]} facing={position[cell] === BLACK ? -1 : 1} />}
        </g>
      ))}
    </svg>
  );
});

/** A pond as plain counters, which stay readable when tiny. What changed since `before` gets a square behind it. */
export function Beads({ width, cells, before }: Pond & { readonly before?: Position }): ReactNode {
  return (
    <svg className="thumb" viewBox={`0 0 ${width * 20} ${(cells.length / width) * 20}`} aria-hidden="true">
      {padsOf(cells).map((cell) => (
        <g key={cell} transform={`translate(${(cell % width) * 20 + 10} ${Math.floor(cell / width) * 20 + 10})`}>
          {before && before[cell] !== cells[cell] && (
            <rect className="bead-change" x="-10" y="-10" width="20" height="20" rx="4" />
          )}
          {isFrog(cells[cell]) ? (
            <circle className={`bead ${coatOf(cells[cell])}`} r={isNumbered(cells[cell]) ? 9 : 7} />
          ) : (
            <circle r="1.8" fill="currentColor" />
          )}
          {isNumbered(cells[cell]) && (
            <text y="4.5" textAnchor="middle" fontSize="13" fontWeight="700" fill="#26221f">
              {cells[cell]}
            </text>
          )}
        </g>
      ))}
    </svg>
  );
}

export function Row({ puzzle, position, before }: Picture<LeapPuzzle> & { readonly before?: Position }): ReactNode {
  const { width } = puzzle.setup;
  const rows = position.length / width;
  return (
    <span className="beads" style={{ width: `${width * (rows === 1 ? 1.5 : 0.8)}em` }}>
      <Beads width={width} cells={position} before={before} />
    </span>
  );
}

/** Only a short row has room to number its pads. */
export function Heading({ puzzle: { start, setup } }: { readonly puzzle: LeapPuzzle }): ReactNode {
  if (setup.width < start.length || start.length > 12) return null;
  return (
    <span className="beads pad-headings" style={{ width: `${start.length * 1.5}em` }}>
      {[...start.keys()].map((cell) => (
        <span key={cell}>{cell + 1}</span>
      ))}
    </span>
  );
}
