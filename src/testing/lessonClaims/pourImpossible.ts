import { sum } from '../../core/numbers';
import { amount, amounts, claim, isSame, NUMBER, PARTS, reached } from './claim';
import { sizeOf, sizes, spotOf, wanted } from './vessels';

const everHeld = ({ puzzle }) => reached(puzzle).flat();

/** The amounts that a holder can have, while what the sentence supposes is so. */
function possibleIn(scene, condition = '', holder) {
  const { puzzle } = scene;
  let positions = reached(puzzle);
  for (const [, name, held] of condition.matchAll(
    new RegExp(`(a vessel|another|${PARTS.VESSEL.slice(1, -1)}) holds (${NUMBER})`, 'g'),
  )) {
    const spot = spotOf(scene, name);
    positions = positions.flatMap((position) => {
      if (spot !== undefined) return position[spot] === amount(held) ? [position] : [];
      return position.includes(amount(held)) ? [position.toSpliced(position.indexOf(amount(held)), 1)] : [];
    });
  }
  const spot = spotOf(scene, holder);
  const heldBy = (position) => (/together/.test(holder) ? sum(position) : (position[spot] ?? position));
  return [...new Set(positions.flatMap(heldBy))];
}

export const POUR_IMPOSSIBLE = [
  claim('Every size here is a multiple of #', (scene, step) => sizes(scene).every((size) => size % amount(step) === 0)),
  claim('size, drinkers aside, is a multiple of #', ({ puzzle }, step) =>
    puzzle.setup.vessels.every(({ capacity, drinker }) => drinker || capacity % amount(step) === 0),
  ),
  claim('(?<=multiple of #[ ,].*)nothing else can ever turn up', (scene, step) =>
    everHeld(scene).every((one) => one % amount(step) === 0),
  ),
  claim('Only multiples of # turn up', (scene, step) => everHeld(scene).every((one) => one % amount(step) === 0)),
  claim('(?<=multiples? of #[ ,].*)The goal needs #, which is not one', (scene, step, stray) => {
    return wanted(scene).includes(amount(stray)) && amount(stray) % amount(step) !== 0;
  }),
  claim('leaves some vessel empty or full, and the goal has none', (scene) =>
    reached(scene.puzzle)
      .slice(1)
      .every((position) => position.some((held, spot) => held === 0 || held === sizeOf(scene, spot))),
  ),
  claim(
    '^(?:While (.*), )?([^,]*) can never hold #\\.(?: The only amounts possible there: LIST)?',
    (scene, condition, holder, never, only) => {
      const possible = possibleIn(scene, condition, holder);
      return !possible.includes(amount(never)) && (!only || isSame(amounts(only), possible));
    },
  ),
  claim('The goal needs # in a vessel that holds only #', (scene, needed, size) => {
    return wanted(scene).includes(amount(needed)) && sizes(scene).includes(amount(size)) && +needed > +size;
  }),
  claim('The goal needs #, but the vessels hold only # together', (scene, needed, room) => {
    return sum(sizes(scene)) === amount(room) && +needed > +room;
  }),
  claim('The goal lists # amounts for only # vessels', (scene, listed, vessels) => {
    return wanted(scene).length === +listed && sizes(scene).length === +vessels;
  }),
  claim('there is only #, and the goal needs #', (scene, total, needed) => {
    return reached(scene.puzzle).every((one) => sum(one) <= amount(total)) && sum(wanted(scene)) === amount(needed);
  }),
  claim('there is #, and the goal leaves room for only #', ({ puzzle }, total, room) => {
    return reached(puzzle).every((one) => sum(one) >= amount(total)) && +room < +total;
  }),
];
