import { type ReactNode, useState } from 'react';
import type { Puzzle } from '../../core/puzzle';
import { useView } from '../../shell/usePuzzle';
import type { Size } from '../../ui/geometry';

/**
 * About the least size, in pixels, at which a picture of one of the puzzle's positions can be read.
 * Only the picture knows its shape, so the size is null until the probe that comes with it has been rendered.
 */
export function useThumbSize(puzzle: Puzzle): [size: Size | null, probe: ReactNode] {
  const view = useView(puzzle);
  const [size, setSize] = useState<Size | null>(null);
  function measure(probe: HTMLElement | null): void {
    if (!probe) return;
    const box = probe.querySelector('svg')?.viewBox.baseVal;
    const aspect = box ? box.width / box.height : 1;
    const piecesAcross = Math.sqrt(puzzle.start.length * aspect);
    const width = 56 + 13 * piecesAcross;
    setSize({ width, height: width / aspect });
  }
  const probe = (
    <div ref={measure} hidden>
      <view.Thumb puzzle={puzzle} position={puzzle.start} />
    </div>
  );
  return [size, !size && probe];
}
