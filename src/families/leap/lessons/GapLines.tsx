import type { ReactNode } from 'react';
import { EMPTY, type Pond } from '../rules/setup';
import { Bead } from './Bead';

const PITCH = 26;

interface Props extends Pond {
  readonly label: string;
  /** Which of the two to draw, 'row' or 'column', where it is not both. */
  readonly lit?: string;
}

/** A pond, with a band along the gap's row and another down its column. */
export function GapLines({ width, cells, label, lit }: Props): ReactNode {
  const [across, down] = [width * PITCH, (cells.length / width) * PITCH];
  const left = (pad: number): number => (pad % width) * PITCH;
  const top = (pad: number): number => Math.floor(pad / width) * PITCH;
  const gap = cells.indexOf(EMPTY);
  return (
    <svg className="diagram" viewBox={`-2 -2 ${across + 4} ${down + 4}`} role="img" aria-label={label}>
      {lit !== 'column' && <rect className="band" y={top(gap)} width={across} height={PITCH} rx={PITCH / 2} />}
      {lit !== 'row' && <rect className="band" x={left(gap)} width={PITCH} height={down} rx={PITCH / 2} />}
      {[...cells.entries()].map(([pad, cell]) => (
        <Bead key={pad} cell={cell} x={left(pad) + PITCH / 2} y={top(pad) + PITCH / 2} />
      ))}
    </svg>
  );
}
