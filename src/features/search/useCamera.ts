import { select } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity } from 'd3-zoom';
import { type RefObject, useEffect, useEffectEvent, useState } from 'react';
import { clamp } from '../../core/numbers';
import { mix, type Point, phase, type Size } from '../../ui/geometry';
import { usePreferences } from '../../ui/preferences';
import { type Camera, cameraFor, LEAST_READABLE, type Place, scaleToFit } from './camera';
import type { Moment, Tree } from './tree';

/** A tree of up to this many nodes is kept readable. A larger one is drawn back from as it grows. */
const SMALL_TREE = 300;
/** Between these steps the camera lets go of a large tree's single positions. */
const DRAWING_BACK = [20, 70] as const;

interface CameraControls {
  readonly camera: Camera;
  /** Part of the tree is out of view. */
  readonly isZoomed: boolean;
  /** Any scale too small to matter shows the whole tree. */
  readonly zoomTo: (scale: number) => void;
  readonly lookAt: (node: number) => void;
}

/** Follows the position at work. The viewer may zoom at any time, and look elsewhere until the search moves on. */
export function useCamera(
  element: RefObject<HTMLElement | null>,
  tree: Tree,
  { newest, atWork, path, isOver }: Moment,
  { frame, cell, magnification }: { frame: Size; cell: Size; magnification: number },
): CameraControls {
  const [chosenScale, zoomTo] = useState<number | null>(null);
  const [look, setLook] = useState<{ place: Place; when: string } | null>(null);
  const now = `${newest} ${atWork}`;
  const placeOf = (node: number): Place => [tree.depths[node], tree.offsets[node]];
  const extentAt = (node: number): Place => [tree.deepest[node] + 1, tree.widest[node]];

  const isSmall = tree.parents.length <= SMALL_TREE;
  const whole = extentAt(tree.parents.length - 1);
  const [sideways, downward] = [true, false].map((isSideways) =>
    scaleToFit({ frame, cell, isSideways, extent: whole }),
  );
  const isSideways = isSmall ? sideways > downward : frame.width > frame.height;
  const fitsWhole = Math.max(sideways, downward) >= LEAST_READABLE * magnification;
  // A small tree that does not fit is followed from close by. Any search ends with all of its tree in the frame.
  const following = isSmall ? Number(!fitsWhole) : 1 - phase(newest, ...DRAWING_BACK);
  const looked = look?.when === now && look.place;
  const next = path.at(-1) === 0 && atWork !== 0 ? newest : atWork;
  const [closeness, depth, width, ...aim] = useGlide(
    [isOver ? 0 : following, ...extentAt(newest), ...(looked || placeOf(atWork)), ...(looked || placeOf(next))],
    !looked && newest < SMALL_TREE,
  );
  const shot = {
    frame,
    cell,
    isSideways,
    leastScale: chosenScale ?? closeness * magnification,
    extent: isSmall && fitsWhole ? whole : ([depth, width] as const),
  };
  const camera = cameraFor({ ...shot, focus: [aim[0], aim[1]], toward: [aim[2], aim[3]] });
  const isZoomed = camera.scale > scaleToFit(shot);

  // One finger and a plain wheel scroll the page, unless the tree has somewhere to pan.
  const isForTree = useEffectEvent((event: WheelEvent | TouchEvent | MouseEvent): boolean => {
    if (event.type === 'wheel') return event.ctrlKey || event.metaKey;
    return 'touches' in event ? event.touches.length > 1 || isZoomed : event.button === 0;
  });
  const onGesture = useEffectEvent((factor: number, cameFrom: (point: Point) => Point): void => {
    if (factor !== 1) zoomTo(camera.scale * factor);
    setLook({ place: camera.placeAt(cameFrom({ x: frame.width / 2, y: frame.height / 2 })), when: now });
  });
  useEffect(() => {
    if (!element.current) return;
    let before = zoomIdentity;
    const gestures = zoom<HTMLElement, unknown>()
      .filter((event) => isForTree(event))
      .on('zoom', ({ transform }: D3ZoomEvent<HTMLElement, unknown>) => {
        const old = before;
        before = transform;
        onGesture(transform.k / old.k, ({ x, y }) => ({
          x: old.applyX(transform.invertX(x)),
          y: old.applyY(transform.invertY(y)),
        }));
      });
    select(element.current).call(gestures);
  }, [element]);

  return { camera, isZoomed, zoomTo, lookAt: (node) => setLook({ place: placeOf(node), when: now }) };
}

/** Eases each number towards its target, never lagging by more than 1, so that the focus cannot slip out of view. */
function useGlide(targets: readonly number[], isWanted: boolean): readonly number[] {
  const glides = usePreferences().tempo > 0 && isWanted;
  const [eased, setEased] = useState(targets);
  const shown = glides ? targets.map((target, index) => clamp(eased[index], target - 1, target + 1)) : targets;
  useEffect(() => {
    if (shown.every((value, index) => Math.abs(value - targets[index]) < 0.005)) return;
    const request = requestAnimationFrame(() => setEased(shown.map((value, index) => mix(value, targets[index], 0.2))));
    return () => cancelAnimationFrame(request);
  });
  return shown;
}
