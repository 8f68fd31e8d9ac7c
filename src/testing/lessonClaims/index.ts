// What the lessons' English sentences claim, and how to check each claim by the rules of the game alone.
// A check is given a scene, and then what its pattern captured. The scene has the `puzzle`, the `position` on the
// board, the `step`, the steps `before` it and, for what is said of a wrong move, the move `tried`, its `origin` and its `result`.
import { ANY_FAMILY } from './anyFamily';
import { EDO } from './edo';
import { LEAP, LEAP_IMPOSSIBLE } from './leap';
import { POUR } from './pour';
import { POUR_IMPOSSIBLE } from './pourImpossible';

export const CLAIMS = {
  pour: [...ANY_FAMILY, ...POUR, ...POUR_IMPOSSIBLE, ...EDO],
  leap: [...ANY_FAMILY, ...LEAP, ...LEAP_IMPOSSIBLE],
};
