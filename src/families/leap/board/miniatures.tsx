import { memo, type ReactNode, useMemo } from 'react';
import type { Position } from '../../../core/puzzle';
import type { Picture, ThumbProps } from '../../../ui/board/view';
import { grown } from '../../../ui/geometry';
import type { LeapPuzzle } from '../rules/puzzle';
import { BLACK, isFrog, isNumbered, type LeapSetup, NO_PAD, type Pond } from '../rules/setup';
import { type Arrangement, asRing, extentOf, inLines } from './arrangement';
import { Channel, courseThrough } from './Channel';
import { coatOf, Frog, Pad } from './Frog';

function padsOf(cells: Position): number[] {
  return [...cells.keys()].filter((cell) => cells[cell] !== NO_PAD);
}

/** The most pads that a small picture puts on one line, and the most beads that a table does. */
const THUMB_LINE = 17;
const ROW_LINE = 21;

/** A pond in cells of about a pad's own size. */
function thumbPads({ start: { length }, width, ring }: LeapSetup): Arrangement {
  if (ring) return asRing(length, { width: 260 + length * 30, height: 250 + length * 12 });
  if (width < length || length <= THUMB_LINE) {
    return inLines('grid', length, width, { width: 100, height: 92 });
  }
  return inLines('winding', length, Math.ceil(Math.sqrt(length * 3)), { width: 100, height: 124 });
}

export const Thumb = memo(function Thumb({ puzzle, position, before, numbered }: ThumbProps<LeapPuzzle>): ReactNode {
  const pads = useMemo(() => thumbPads(puzzle.setup), [puzzle]);
  const { kind, cell: size, centres, flows } = pads;
  const { left, top, width, height } = grown(extentOf(pads), 8);
  const scale = Math.min(size.width / 100, size.height / 92);
  return (
    <svg
      className={`thumb pond-thumb ${kind === 'grid' ? '' : 'banked'}`}
      viewBox={`${left} ${top} ${width} ${height + (numbered ? 8 * scale : 0)}`}
      aria-hidden="true"
    >
      {kind !== 'grid' && (
        <g transform={`translate(0 ${12 * scale})`}>
          <Channel course={courseThrough(centres, kind === 'ring')} width={88 * scale} />
        </g>
      )}
      {padsOf(position).map((cell) => (
        <g key={cell} transform={`translate(${centres[cell].x} ${centres[cell].y + 28 * scale}) scale(${scale})`}>
          {before && before[cell] !== position[cell] && (
            <rect className="thumb-change" x="-50" y="-78" width="100" height="100" rx="16" />
          )}
          <Pad />
          {isFrog(position[cell]) && (
            <Frog frog={position[cell]} facing={position[cell] === BLACK ? -flows[cell] : flows[cell]} />
          )}
        </g>
      ))}
      {numbered &&
        padsOf(position).map((cell) => (
          <g key={cell} transform={`translate(${centres[cell].x} ${centres[cell].y + 43 * scale}) scale(${scale})`}>
            <rect x="-21" y="-16" width="42" height="32" rx="9" fill="#1c4655" />
            <text y="10" textAnchor="middle" fontSize="29" fontWeight="700" fill="#fff">
              {cell + 1}
            </text>
          </g>
        ))}
    </svg>
  );
});

/** A pond as plain counters, which stay readable when tiny. What changed since `before` gets a square behind it. */
export function Beads({ width, cells, before }: Pond & { readonly before?: Position }): ReactNode {
  return (
    <svg className="thumb" viewBox={`0 0 ${width * 20} ${Math.ceil(cells.length / width) * 20}`} aria-hidden="true">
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

/** A long row is broken into lines, like text. A ring is cut open, and has a loop drawn round it. */
export function Row({ puzzle, position, before }: Picture<LeapPuzzle> & { readonly before?: Position }): ReactNode {
  const { width, ring } = puzzle.setup;
  const isRow = width === position.length;
  const across = isRow ? Math.ceil(width / Math.ceil(width / ROW_LINE)) : width;
  return (
    <span className={`beads ${ring ? 'looped' : ''}`} style={{ width: `${across * (isRow ? 1.5 : 0.8)}em` }}>
      <Beads width={across} cells={position} before={before} />
    </span>
  );
}

/** Only a short row has room to number its pads. */
export function Heading({ puzzle: { start, setup } }: { readonly puzzle: LeapPuzzle }): ReactNode {
  if (setup.width < start.length || start.length > 12) return null;
  return (
    <span className="beads pad-headings" translate="no" style={{ width: `${start.length * 1.5}em` }}>
      {[...start.keys()].map((cell) => (
        <span key={cell}>{cell + 1}</span>
      ))}
    </span>
  );
}
