// Which part of a tree is in view, and how large.
import { clamp } from '../../core/numbers';
import type { Point, Size } from '../../ui/geometry';

/** A place in a tree, or a tree's extent: in layers, and in positions across a layer. */
export type Place = readonly [depth: number, offset: number];

/** Below this scale a position could not be read, and is drawn as a dot. */
export const LEAST_READABLE = 0.75;
const LARGEST_SCALE = 3;
/** Along the tree, and across it, where the layers' numbers stand. */
const MARGINS: Place = [10, 24];
/** Where there is room to spare, positions move apart until they are this many times their own size from each other. */
const LOOSEST = 1.7;

interface Shot {
  readonly frame: Size;
  /** The room that a position takes at scale 1. */
  readonly cell: Size;
  /** The layers run from left to right, not from the top down. */
  readonly isSideways: boolean;
  readonly extent: Place;
  /** This stays in view, and `toward` too if there is room. */
  readonly focus: Place;
  readonly toward: Place;
  /** It is shown larger than this if the whole extent then still fits. */
  readonly leastScale: number;
}

export interface Camera {
  readonly isSideways: boolean;
  readonly scale: number;
  /** In pixels, from one layer to the next and from one position to the next. */
  readonly pitch: Place;
  pointOf(depth: number, offset: number): Point;
  placeAt(point: Point): Place;
}

function alongTree({ width, height }: Size, isSideways: boolean): Place {
  return isSideways ? [width, height] : [height, width];
}

export function scaleToFit(shot: Pick<Shot, 'frame' | 'cell' | 'isSideways' | 'extent'>): number {
  const [frame, cell] = [alongTree(shot.frame, shot.isSideways), alongTree(shot.cell, shot.isSideways)];
  return Math.min(...shot.extent.map((length, axis) => (frame[axis] - 2 * MARGINS[axis]) / length / cell[axis]));
}

/** The two axes are scaled apart, since a search may be a hundred times wider than deep, or deeper than wide. */
export function cameraFor(shot: Shot): Camera {
  const { isSideways, extent, focus, toward } = shot;
  const [frame, cell] = [alongTree(shot.frame, isSideways), alongTree(shot.cell, isSideways)];
  const scale = Math.min(LARGEST_SCALE, Math.max(shot.leastScale, scaleToFit(shot)));
  const [along, across] = [0, 1].map((axis) => {
    const room = frame[axis] - 2 * MARGINS[axis];
    const pitch = clamp(room / extent[axis], cell[axis] * scale, cell[axis] * Math.max(1, scale) * LOOSEST);
    const middle = axis === 0 ? (extent[0] - 1) / 2 : 0;
    const leeway = Math.max(0, room / pitch - 1) / 3;
    const wanted = focus[axis] + clamp((toward[axis] - focus[axis]) / 2, -leeway, leeway);
    const hidden = Math.max(0, extent[axis] - room / pitch) / 2;
    return { pitch, origin: frame[axis] / 2 - clamp(wanted, middle - hidden, middle + hidden) * pitch };
  });
  return {
    isSideways,
    scale,
    pitch: [along.pitch, across.pitch],
    pointOf(depth, offset) {
      const down = along.origin + depth * along.pitch;
      const aside = across.origin + offset * across.pitch;
      return isSideways ? { x: down, y: aside } : { x: aside, y: down };
    },
    placeAt({ x, y }) {
      const [down, aside] = isSideways ? [x, y] : [y, x];
      return [(down - along.origin) / along.pitch, (aside - across.origin) / across.pitch];
    },
  };
}
