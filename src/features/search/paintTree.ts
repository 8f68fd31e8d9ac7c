// The branches of a tree, and its positions too where they are only dots.
import { clamp } from '../../core/numbers';
import type { Point, Size } from '../../ui/geometry';
import { type Camera, LEAST_READABLE } from './camera';
import { type Moment, REPEAT_SIZE, type Tree } from './tree';

/** The height of a move's name, at scale 1. */
export const LABEL = 11;

/** The side of the smallest dot, in pixels on a desk. */
const DOT = 3;
const LARGEST_DOT = 11;

export const INKS = ['seen', 'waiting', 'path', 'branch'] as const;

export type Inks = Record<(typeof INKS)[number], string>;

export interface Scene {
  readonly tree: Tree;
  readonly moment: Moment;
  readonly camera: Camera;
  readonly frame: Size;
  /** The picture of a position, with its move's name above it, at scale 1. */
  readonly card: Size;
  /** How much larger than on a desk everything must be, to be read. */
  readonly magnification: number;
}

export function showsDots({ camera, magnification }: Scene): boolean {
  return camera.scale < LEAST_READABLE * magnification;
}

/** Dots are scattered about their layer, which would otherwise be one solid line. */
export function pointOf({ tree, camera }: Scene, node: number): Point {
  const scatter = camera.pitch[1] < 4 ? (((node * 0.618034) % 1) - 0.5) * 0.55 : 0;
  return camera.pointOf(tree.depths[node] + scatter, tree.offsets[node]);
}

/** The nodes in view. Of dots that would crowd one another only the first is given, and none for a repeat. */
export function nodesInView(scene: Scene): number[] {
  const { tree, moment, camera, frame, card } = scene;
  const margin = card.width * camera.scale;
  const [[top, left], [bottom, right]] = [
    camera.placeAt({ x: -margin, y: -margin }),
    camera.placeAt({ x: frame.width + margin, y: frame.height + margin }),
  ];
  const showsRepeats = !showsDots(scene);
  const gap = (DOT * scene.magnification) / camera.pitch[1];
  const layersToADot = Math.ceil(1 / camera.pitch[0]);
  const lastOffsets = new Float32Array(tree.deepest[moment.newest] + 1).fill(-Infinity);
  const nodes = [];
  const count = showsRepeats ? moment.newest + 1 : tree.reached[moment.newest];
  for (let index = 0; index < count; index++) {
    const node = showsRepeats ? index : tree.distinct[index];
    const depth = tree.depths[node];
    const offset = tree.offsets[node];
    const column = depth - (depth % layersToADot);
    if (depth < top || depth > bottom || offset < left || offset > right) continue;
    if (Math.abs(offset - lastOffsets[column]) < gap) continue;
    lastOffsets[column] = offset;
    nodes.push(node);
  }
  return nodes;
}

export function paintTree(pen: CanvasRenderingContext2D, scene: Scene, nodes: readonly number[], inks: Inks): void {
  const { tree, moment, camera, frame, magnification } = scene;
  const areDots = showsDots(scene);
  pen.clearRect(0, 0, frame.width, frame.height);

  function stroke(ink: string, width: number, addLines: () => void): void {
    Object.assign(pen, { strokeStyle: ink, lineWidth: width, lineJoin: 'round' });
    pen.beginPath();
    addLines();
    pen.stroke();
  }
  // A mass of branches is only a texture, so a sample of them serves, and is much quicker to draw.
  const sampled = 2 ** Math.ceil(Math.log2(Math.max(1, nodes.length / 500)));
  const branches = nodes.filter((node) => node > 0 && tree.reached[node] % sampled === 0);
  stroke(inks.branch, areDots ? (nodes.length > 500 ? 0.7 : 1.5) * magnification : 1.2 * camera.scale, () => {
    for (const node of branches) (areDots ? addLine : addCurve)(pen, scene, node);
  });

  const side = clamp(
    Math.min(camera.pitch[0], camera.pitch[1] * 1.5) * 0.6,
    DOT * magnification,
    LARGEST_DOT * magnification,
  );
  if (areDots) {
    const firstWaiting = tree.strategy === 'breadth' ? tree.parents[moment.newest] + 1 : Infinity;
    for (const isWaiting of [false, true]) {
      pen.fillStyle = isWaiting ? inks.waiting : inks.seen;
      for (const node of nodes) {
        if (node >= firstWaiting !== isWaiting) continue;
        const { x, y } = pointOf(scene, node);
        if (side > DOT) fillDisc(pen, { x, y }, side / 2);
        else pen.fillRect(Math.round(x - DOT / 2), Math.round(y - DOT / 2), DOT, DOT);
      }
    }
  }

  stroke(inks.path, areDots ? 4 * magnification : 2.5 * Math.max(1, camera.scale), () => {
    if (areDots) addRoute(pen, scene, moment.path);
    else for (const node of moment.path.slice(0, -1)) addCurve(pen, scene, node);
  });
  pen.fillStyle = inks.path;
  // Every position of a route has a bead, where they lie far enough apart to be counted.
  const beads = camera.pitch[0] > 3 * DOT ? moment.path : moment.path.slice(0, 1);
  if (areDots) for (const node of beads) fillDisc(pen, pointOf(scene, node), Math.max(side / 2 + 1, 4 * magnification));
}

function fillDisc(pen: CanvasRenderingContext2D, { x, y }: Point, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

function addLine(pen: CanvasRenderingContext2D, scene: Scene, node: number): void {
  const [from, to] = [pointOf(scene, scene.tree.parents[node]), pointOf(scene, node)];
  pen.moveTo(from.x, from.y);
  pen.lineTo(to.x, to.y);
}

/** A route may have thousands of moves, so only those of its points that lie a few pixels apart are joined. */
function addRoute(pen: CanvasRenderingContext2D, scene: Scene, route: readonly number[]): void {
  const stride = Math.ceil(4 / scene.camera.pitch[0]);
  for (const [index, node] of route.entries()) {
    if (index > 0 && index < route.length - 1 && scene.tree.depths[node] % stride !== 0) continue;
    const { x, y } = pointOf(scene, node);
    pen.lineTo(x, y);
  }
}

/** From the edge of the parent's picture to the edge of the node's own. */
function addCurve(pen: CanvasRenderingContext2D, scene: Scene, node: number): void {
  const { tree, camera, card } = scene;
  const inLayers = camera.scale / camera.pitch[0];
  const [before, after] = camera.isSideways
    ? [card.width / 2, card.width / 2]
    : [card.height / 2 - LABEL, card.height / 2];
  const parent = tree.parents[node];
  const begin = tree.depths[parent] + after * inLayers;
  const end = tree.depths[node] - before * inLayers * (tree.fates[node] === 'repeat' ? REPEAT_SIZE : 1);
  const [from, to] = [camera.pointOf(begin, tree.offsets[parent]), camera.pointOf(end, tree.offsets[node])];
  const [out, into] = [parent, node].map((one) => camera.pointOf((begin + end) / 2, tree.offsets[one]));
  pen.moveTo(from.x, from.y);
  pen.bezierCurveTo(out.x, out.y, into.x, into.y, to.x, to.y);
}
