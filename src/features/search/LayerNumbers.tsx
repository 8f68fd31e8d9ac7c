import type { ReactNode } from 'react';
import { range } from '../../core/numbers';
import { figure } from '../../i18n/phrases';
import type { Scene } from './paintTree';

/** The room that a number needs beside the next, in pixels on a desk. */
const ROOM = { down: 15, acrossEachDigit: 13 };

/** 1, 2, 5, 10, 20 and so on: the first that is at least this large. */
function roundStride(least: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, least)));
  return [1, 2, 5].map((times) => times * power).find((stride) => stride >= least) ?? 10 * power;
}

/** A ruler along the tree: how many moves from the start each layer is. The deepest always has its number. */
export function LayerNumbers({
  scene: { tree, moment, camera, frame, magnification },
}: {
  readonly scene: Scene;
}): ReactNode {
  const deepest = tree.deepest[moment.newest];
  const room =
    magnification * (camera.isSideways ? ROOM.acrossEachDigit * Math.max(2, figure(deepest).length) : ROOM.down);
  const least = room / camera.pitch[0];
  const stride = roundStride(least);
  const [[top], [bottom]] = [camera.placeAt({ x: 0, y: 0 }), camera.placeAt({ x: frame.width, y: frame.height })];
  const first = Math.max(0, Math.ceil(top / stride));
  const last = Math.floor(Math.min(bottom, deepest - least) / stride);
  const layers = [...range(Math.max(0, last - first + 1)).map((nth) => (first + nth) * stride), deepest];
  return (
    <ol className={`layer-numbers numeral ${camera.isSideways ? 'along-top' : ''}`} aria-hidden="true" translate="no">
      {layers.map((layer) => {
        const { x, y } = camera.pointOf(layer, 0);
        return (
          <li
            key={layer}
            className={moment.isOver && layer === tree.length ? 'fault' : undefined}
            style={camera.isSideways ? { left: x > frame.width ? x : Math.min(x, frame.width - room / 3) } : { top: y }}
          >
            {figure(layer)}
          </li>
        );
      })}
    </ol>
  );
}
