import type { ReactNode } from 'react';
import { clamp } from '../../core/numbers';
import type { Puzzle } from '../../core/puzzle';
import { useWords } from '../../ui/preferences';
import { NodeThumb } from './NodeThumb';
import { pointOf, type Scene } from './paintTree';
import { SEARCH_WORDS } from './words';

/** The share of the frame's width that either picture may take. */
const WIDEST = 0.3;
/** Backtracking finds every solution, and more pictures than this would cover one another. */
const MOST_GOALS = 2;
/** Between a picture and its dot, and between a picture and the layers' numbers. */
const CLEARANCE = { dot: 8, edge: 22 };

/** Where a picture's middle goes on one axis: outside its dot if it fits there, which keeps it off the tree. */
function beside(dot: number, half: number, whole: number): number {
  const step = (dot < whole / 2 - 1 ? -1 : 1) * (half + CLEARANCE.dot);
  const fits = dot + step === clamp(dot + step, half + CLEARANCE.edge, whole - half);
  return fits ? dot + step : dot - step;
}

/** Among dots, the start and the goal are still pictures. */
export function RouteEnds({ puzzle, scene }: { readonly puzzle: Puzzle; readonly scene: Scene }): ReactNode {
  const words = useWords(SEARCH_WORDS);
  const { tree, camera, frame, card, magnification } = scene;
  const scale = Math.min(magnification, (WIDEST * frame.width) / card.width);
  const [halfWidth, halfHeight] = [card.width, card.height].map((length) => (length * scale) / 2 + 4);
  const goals = tree.distinct.filter((node) => node > 0 && tree.fates[node] === 'goal').slice(0, MOST_GOALS);
  return [0, ...goals].map((node) => {
    const { x, y } = pointOf(scene, node);
    const left = clamp(camera.isSideways ? x : beside(x, halfWidth, frame.width), halfWidth, frame.width - halfWidth);
    const top = clamp(
      camera.isSideways ? beside(y, halfHeight, frame.height) : y,
      halfHeight,
      frame.height - halfHeight,
    );
    return (
      <div
        key={node}
        className={`node ${node === 0 ? 'at-work' : 'goal'}`}
        style={{ ...card, transform: `translate(${left}px, ${top}px) translate(-50%, -50%) scale(${scale})` }}
      >
        <span>{node === 0 ? words.start : words.goal}</span>
        <div>
          <NodeThumb {...{ puzzle, tree, node }} />
        </div>
      </div>
    );
  });
}
