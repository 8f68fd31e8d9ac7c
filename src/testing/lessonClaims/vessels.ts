// The vessels and the goal of a scene's puzzle.
import { spotName } from '../../families/pour/words/narrator';

export const spotOf = ({ puzzle }, name) =>
  puzzle.spots.find((spot) => spotName(puzzle.setup, spot, 'en').toLowerCase() === name.toLowerCase());
export const sizeOf = ({ puzzle }, spot) => puzzle.setup.vessels[spot].capacity;
export const heldIn = (scene, name) => scene.position[spotOf(scene, name)];
export const isFull = (scene, name) => heldIn(scene, name) === sizeOf(scene, spotOf(scene, name));
export const sizes = ({ puzzle }) => puzzle.setup.vessels.map(({ capacity }) => capacity);

export const wanted = ({ puzzle }) => puzzle.setup.goal.amounts ?? [puzzle.setup.goal.total];

/** Whether up to three vessels hold this much between them. */
export function isHeld({ position }, total) {
  const held = [0, 0, 0, ...position];
  return held.some((a, i) => held.some((b, j) => j > i && held.some((c, k) => k > j && a + b + c === total)));
}
