import { sum } from '../../core/numbers';
import { sameMove } from '../../core/puzzle';
import { amount, amounts, claim, isSame, isWon, marksBy } from './claim';
import { isTally, lastSum, totalOf } from './sums';
import { heldIn, isFull, isHeld, sizes, spotOf, wanted } from './vessels';

/** The words name the lesson's own move, which can be made on the board that they stand under. */
function asks(scene, from, to) {
  const move = { from: spotOf(scene, from) ?? from, to: spotOf(scene, to) ?? to };
  return sameMove(move, scene.step.move) && scene.puzzle.refusal(scene.position, move) === null;
}
const fills = (scene, to, from) =>
  asks(scene, from, to) && isFull({ ...scene, position: scene.puzzle.apply(scene.position, scene.step.move) }, to);

export const POUR = [
  claim('VESSEL is empty\\.', (scene, name) => heldIn(scene, name) === 0),
  claim('VESSEL is full\\.', isFull),
  claim('VESSEL is not empty, and VESSEL has room', (scene, one, other) => heldIn(scene, one) && !isFull(scene, other)),
  claim('(?<!Otherwise )(?:Pour|Serve|Empty) VESSEL (?:back )?(?:into|to) VESSEL', asks),
  claim('Empty VESSEL down the drain', (scene, from) => asks(scene, from, 'drain')),
  claim('Fill VESSEL from VESSEL', fills),
  claim('Fill VESSEL at the tap', (scene, to) => fills(scene, to, 'tap')),
  claim('from VESSEL to VESSEL, on to VESSEL', (_, ...names) => new Set(names).size === 3),
  claim('You only ever filled VESSEL and emptied VESSEL. Together they now hold #', (scene, one, other, held) => {
    const [first, second] = [one, other].map((name) => spotOf(scene, name));
    const isOfCycle = ({ from, to }) =>
      from === first ? to === second : from === second ? to !== first : to === first;
    const isRight = marksBy(scene, (label) => totalOf(label) === amount(held));
    return scene.step.moves.every(isOfCycle) && heldIn(scene, one) + heldIn(scene, other) === amount(held) && isRight;
  }),
  claim('# fills?, # emptyings?', ({ step: { moves } }, filled, emptied) => {
    const isFill = (move) =>
      sameMove(
        move,
        moves.find(({ from }) => from === moves[0].from),
      );
    const isEmptying = ({ to }) => to === 'drain' || to === moves[0].from;
    return moves.filter(isFill).length === +filled && moves.filter(isEmptying).length === +emptied;
  }),
  claim('other way, from VESSEL, wins too. Guess: how does it compare with #', (scene, name, moves) => {
    return scene.ways.some(({ turns }) => turns[0].spots[1] === spotOf(scene, name)) && isWon(scene, moves);
  }),
  claim('other way round takes #', ({ ways, step }, moves) =>
    isSame(
      [+moves, step.moves.length],
      ways.map(({ turns }) => turns.length),
    ),
  ),
  claim('That makes #', ({ option }, total) => totalOf(option.label) === amount(total)),
  claim('Which sum makes #', (scene, share) => marksBy(scene, (label) => totalOf(label) === amount(share))),
  claim('Which multiple of # is just # more than a multiple of #', (scene, _, share, other) =>
    marksBy(scene, (label) => (amount(label) - amount(share)) % amount(other) === 0),
  ),
  claim('# − # is #, no multiple of #', (_, whole, share, rest, other) => {
    return amount(whole) - amount(share) === amount(rest) && amount(rest) % amount(other) !== 0;
  }),
  claim('each # is a fill, and each LIST is poured off', (scene, size, others) =>
    [amount(size), ...amounts(others)].every((one) => sizes(scene).includes(one)),
  ),
  claim('one vessel measures exactly #', (scene, share) => sizes(scene).includes(amount(share))),
  claim('One # is in its place', ({ puzzle, position }, share) =>
    puzzle.goalsMet(position).some((isMet, spot) => isMet && position[spot] === amount(share)),
  ),
  claim('still make the next #', (scene, share) => wanted(scene).includes(amount(share))),
  claim(
    'No need: SUM uses only vessels that are left',
    ({ before }, terms) => lastSum(before) === terms.replace(/\s/g, ' '),
  ),
  claim(
    'The same sum will do again',
    ({ before, step }) => !isTally(step.figure) || lastSum([step]) === lastSum(before),
  ),
  claim('Where will you keep this #', (scene, share) => wanted(scene).includes(amount(share))),
  claim('leaves (?:only )?LIST(?:, and this method| for the next)', (scene, list) =>
    amounts(list).every((size) => sizes(scene).includes(size)),
  ),
  claim('What is in VESSEL is (?:no part of the sum|left over)', (scene, name) => heldIn(scene, name) > 0),
  claim('The # is measured(?:. Keep it in|, and) VESSEL', (scene, share, name) => {
    return isHeld(scene, amount(share)) && scene.step.move.to === spotOf(scene, name);
  }),
  claim('The next goes into VESSEL', (scene, name) => scene.step.move.to === spotOf(scene, name)),
  claim('All that is left makes the last #, for VESSEL', (scene, share, name) => {
    const placed = wanted(scene)
      .filter(Boolean)
      .toSpliced(wanted(scene).filter(Boolean).indexOf(amount(share)), 1);
    return sum(scene.position) - sum(placed) === amount(share) && scene.step.move.to === spotOf(scene, name);
  }),
  claim('spoils a share that was finished', ({ puzzle, origin, result }) =>
    puzzle.goalsMet(origin).some((isMet, spot) => isMet && origin[spot] !== result[spot]),
  ),
];
