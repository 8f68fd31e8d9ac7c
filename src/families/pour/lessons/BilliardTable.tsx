import './billiardTable.css';
import type { ReactNode, Ref } from 'react';
import { type Position, positionKey } from '../../../core/puzzle';
import type { Point } from '../../../ui/geometry';
import { linesOf, pointOf, type Table } from '../methods/table';
import { formatAmount } from '../rules/amount';
import type { PourPuzzle } from '../rules/puzzle';

/** The picture is this wide, whatever the table, so that its text and marks keep their size. */
const WIDTH = 340;
const MARGIN = { left: 26, right: 16, top: 16, bottom: 28 };
const INK = { line: '#cdbd97', edge: '#26221f', path: '#1f3a5f', goal: '#c2402a', way: '#e08a00' };

/** A pour that the player may choose. */
interface Choice {
  readonly to: Position;
  readonly label: string;
  readonly onChoose: () => void;
}

interface Props {
  readonly puzzle: PourPuzzle;
  readonly table: Table;
  readonly label: string;
  /** The positions that the ball has been through. With none, it is a blank grid. */
  readonly path?: readonly Position[];
  readonly ways?: readonly Choice[];
  readonly ref?: Ref<SVGSVGElement>;
}

/** It is styled by attributes alone, so that it can be saved as a file. */
export function BilliardTable({ puzzle, table, label, path = [], ways = [], ref }: Props): ReactNode {
  const points = table.positions.map((position) => pointOf(table, position));
  const unit = (WIDTH - MARGIN.left - MARGIN.right) / Math.max(1, ...points.map(({ x }) => x));
  const height = MARGIN.top + MARGIN.bottom + unit * Math.max(...points.map(({ y }) => y));
  const at = (position: Position): Point => {
    const { x, y } = pointOf(table, position);
    return { x: MARGIN.left + x * unit, y: height - MARGIN.bottom - y * unit };
  };
  const through = (positions: readonly Position[]): string =>
    `M${positions
      .map(at)
      .map(({ x, y }) => `${x} ${y}`)
      .join('L')}`;
  const dot = Math.min(7, unit * 0.36);
  const every = table.step * Math.ceil(17 / unit);
  const ticks = (vessel: number): number[] =>
    [...new Set(table.positions.map((position) => position[vessel]))].filter((amount) => amount % every === 0);
  const onAxis = (vessel: number, amount: number): Point =>
    at(puzzle.start.map((_, other) => (other === vessel ? amount : 0)));
  const circleAt = (position: Position): { cx: number; cy: number } => ({ cx: at(position).x, cy: at(position).y });
  const ball = path.at(-1);

  return (
    <svg
      ref={ref}
      className="paper-picture"
      viewBox={`0 0 ${WIDTH} ${height}`}
      aria-label={label}
      fill="none"
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      <title>{label}</title>
      {[false, true].map((isEdge) => (
        <path
          key={String(isEdge)}
          d={linesOf(table)
            .flatMap((line) => (line.isEdge === isEdge ? through(line.ends) : []))
            .join('')}
          stroke={isEdge ? INK.edge : INK.line}
          strokeWidth={isEdge ? 2 : 0.8}
        />
      ))}
      <g fill={INK.edge} fontSize="12" fontFamily="sans-serif" textAnchor="middle">
        {ticks(table.across).map((amount) => (
          <text key={amount} {...onAxis(table.across, amount)} dy="21">
            {formatAmount(amount)}
          </text>
        ))}
        {ticks(table.up)
          .filter(Boolean)
          .map((amount) => (
            <text key={amount} {...onAxis(table.up, amount)} dx="-11" dy="2" textAnchor="end">
              {formatAmount(amount)}
            </text>
          ))}
      </g>
      {table.positions
        .filter((position) => puzzle.isGoal(position))
        .map((goal) => (
          <circle key={positionKey(goal)} {...circleAt(goal)} r={dot + 2} stroke={INK.goal} strokeWidth="2.5" />
        ))}
      {ball && (
        <path
          d={ways.map(({ to }) => through([ball, to])).join('')}
          stroke={INK.way}
          strokeWidth="1.5"
          strokeDasharray="2 4"
        />
      )}
      {path.length > 1 && <path d={through(path)} stroke={INK.path} strokeWidth="2.5" />}
      {ways.map(({ to, label, onChoose }) => (
        // biome-ignore lint/a11y/useSemanticElements: SVG has no button
        <g
          key={label}
          role="button"
          tabIndex={0}
          aria-label={label}
          cursor="pointer"
          onClick={onChoose}
          onKeyDown={({ key }) => ['Enter', ' '].includes(key) && onChoose()}
        >
          <circle {...circleAt(to)} r="22" fill="transparent" />
          <circle {...circleAt(to)} r={Math.max(3, dot - 1)} fill={INK.way} />
        </g>
      ))}
      {ball && <circle className="ball" {...circleAt(ball)} r={Math.max(4, dot)} fill={INK.path} stroke="#fffaf0" />}
    </svg>
  );
}
