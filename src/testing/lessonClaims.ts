// What the lessons' English sentences claim, and how to check each claim by the rules of the game alone.
// A check is given a scene, and then what its pattern captured. The scene has the `puzzle`, the `position` on the
// board, the `step`, the steps `before` it and, for what is said of a wrong move, the move `tried`, its `origin` and its `result`.
import { renderToStaticMarkup } from 'react-dom/server';
import { sum } from '../core/numbers';
import { positionKey, sameMove } from '../core/puzzle';
import { puzzleOf } from '../families';
import { BLACK, EMPTY, isFrog, WHITE } from '../families/leap/rules/setup';
import { spotName } from '../families/pour/words/narrator';

const NUMBER = String.raw`\d+(?:\.\d+)?`;
const PARTS = {
  '#': `(${NUMBER})`,
  VESSEL: `(the (?:[a-z]+ )?(?:${NUMBER}|drinker|tap))`,
  LIST: `(${NUMBER}(?:(?:, | and )${NUMBER})*)`,
  SUM: String.raw`([\d.×]+(?:\s−\s[\d.×]*\d)*)`,
};
const claim = (pattern, check) => ({
  pattern: new RegExp(
    pattern.replace(/#|VESSEL|LIST|SUM/g, (part) => PARTS[part]),
    'gi',
  ),
  check,
});

const amount = (text) => Math.round(text * 1000);
const amounts = (list) => list.split(/, | and /).map(amount);
const termOf = (text) => text.split('×').reduce((product, factor) => product * factor, 1);
const totalOf = (text) => sum(text.split(/\s−\s/).map((term, nth) => amount(termOf(term)) * (nth ? -1 : 1)));
const isSame = (one, other) => one.toSorted().join() === other.toSorted().join();

/** Every position within so many moves, by a plain search. */
function reached(puzzle, from = puzzle.start, depth = Infinity, isRuledOut = () => false) {
  const found = new Map([[positionKey(from), [from, 0]]]);
  for (const [position, moves] of found.values()) {
    for (const next of moves < depth ? puzzle.moves(position).map((move) => puzzle.apply(position, move)) : []) {
      if (!found.has(positionKey(next)) && !isRuledOut(next)) found.set(positionKey(next), [next, moves + 1]);
    }
  }
  return [...found.values()].map(([position]) => position);
}

const isWon = ({ puzzle, position, step }, moves) => puzzle.isGoal(position) && step.moves.length === Number(moves);
const isImpossible = ({ puzzle }) => !reached(puzzle).some((position) => puzzle.isGoal(position));

const ANY_FAMILY = [
  claim('Won in # moves?!', isWon),
  claim('Won in #, and nothing is shorter', (scene, moves) => isWon(scene, moves) && scene.best.length === +moves),
  claim('wins too, in # by this method', ({ plannedLength }, moves) => plannedLength() === +moves),
  claim('the next # moves? have been made', ({ step, before }, moves) => {
    return step.moves.length === before.at(-1).moves.length + 1 + +moves;
  }),
  claim('reach the goal in # moves?', ({ puzzle, position }, moves) =>
    reached(puzzle, position, +moves).some((one) => puzzle.isGoal(one)),
  ),
  claim('Reach this position in # moves?', ({ puzzle, position, step }, moves) =>
    reached(puzzle, position, +moves)
      .map(positionKey)
      .includes(positionKey(stoneOf(step))),
  ),
  claim('That way takes more than # moves?', ({ puzzle, result, step }, moves) => {
    const near = reached(puzzle, result, moves - 1);
    return !near.map(positionKey).includes(positionKey(stoneOf(step)));
  }),
  claim('Keep your first (\\d+|move)', ({ step, before }, kept) => {
    const { moves } = before.at(-1);
    return step.moves.length === (+kept || 1) && step.moves.every((move, nth) => sameMove(move, moves[nth]));
  }),
  claim('leads back to where you have been', ({ result, history }) => history().includes(positionKey(result))),
  claim('This puzzle is impossible', isImpossible),
];

function stoneOf({ figure }) {
  return figure.props.children.props.position;
}

const spotOf = ({ puzzle }, name) =>
  puzzle.spots.find((spot) => spotName(puzzle.setup, spot, 'en').toLowerCase() === name.toLowerCase());
const sizeOf = ({ puzzle }, spot) => puzzle.setup.vessels[spot].capacity;
const heldIn = (scene, name) => scene.position[spotOf(scene, name)];
const isFull = (scene, name) => heldIn(scene, name) === sizeOf(scene, spotOf(scene, name));
const sizes = ({ puzzle }) => puzzle.setup.vessels.map(({ capacity }) => capacity);

/** The words name the lesson's own move, which can be made on the board that they stand under. */
function asks(scene, from, to) {
  const move = { from: spotOf(scene, from) ?? from, to: spotOf(scene, to) ?? to };
  return sameMove(move, scene.step.move) && scene.puzzle.refusal(scene.position, move) === null;
}
const fills = (scene, to, from) =>
  asks(scene, from, to) && isFull({ ...scene, position: scene.puzzle.apply(scene.position, scene.step.move) }, to);

/** Whether up to three vessels hold this much between them. */
function isHeld({ position }, total) {
  const held = [0, 0, 0, ...position];
  return held.some((a, i) => held.some((b, j) => j > i && held.some((c, k) => k > j && a + b + c === total)));
}

const textOf = (figure) =>
  renderToStaticMarkup(figure)
    .replace(/<\/span>/g, ' ')
    .replace(/<.*?>/g, '')
    .replace(/\s+/g, ' ')
    .trim();
const isTally = (figure) => figure?.type?.name === 'Tally';
/** The sum that was last on show while the player poured. */
const lastSum = (before) => textOf(before.findLast(({ figure }) => isTally(figure)).figure).split(' = ')[1];

/** A sum under a step is right, and its lit dots add up to what some vessels hold. */
export function isTallyTrue(scene) {
  const { figure } = scene.step;
  if (!isTally(figure)) return true;
  const [share, terms] = textOf(figure).split(' = ');
  const groups = [...renderToStaticMarkup(figure).matchAll(/([\d.]+)<span>(.*?)<\/span>/g)];
  const lit = sum(groups.map(([, size, dots], nth) => amount(size) * (dots.split('done').length - 1) * (nth ? -1 : 1)));
  return totalOf(terms) === amount(share) && (groups.some(([, , dots]) => !dots) || isHeld(scene, lit));
}

/** The right answers are just those that pass the check. */
const marksBy = ({ step }, isRight) => step.options.every(({ label, fault }) => isRight(label) === !fault);

const wanted = ({
  puzzle: {
    setup: { goal },
  },
}) => goal.amounts ?? [goal.total];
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

const POUR = [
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

/** The tub, the three 10s in any order, and the 7. */
const edoHolds =
  (board) =>
  ({ position: [tub, a, b, c, seven] }) =>
    [tub, ...[a, b, c].toSorted((one, other) => other - one), seven].map((held) => held / 1000).join(' ') === board;

const EDO = [
  claim('It can be done in 26. Oil that goes back into the 32', ({ best }) => best.length === 26),
  claim('# went back', ({ before }, times) => before.at(-1).moves.filter(({ to }) => to === 0).length === +times),
  claim('Take a 10 out of the 32', edoHolds('32 0 0 0 0')),
  claim('Now take out a 7, and keep an eye on the 32', edoHolds('22 10 0 0 0')),
  claim('The 32 has given a 10 and a 7, and holds 15|Free the 7, with no pouring back', edoHolds('15 10 0 0 7')),
  claim('The full 10 need not go back. Use it to fill the 7', edoHolds('15 10 7 0 0')),
  claim(
    'That leaves a 3, which will|A 4 can become a share. Two 7s make 14: which pour leaves just 4',
    edoHolds('15 7 3 0 7'),
  ),
  claim('That 4 was hard won. Free the 7', edoHolds('15 10 3 0 4')),
  claim('park a remainder in a spare 10|A 10 still holds 3', edoHolds('15 10 4 3 0')),
  claim('Now the 7 has room for only 4|fill the 7 to the brim from a full 10', edoHolds('15 10 4 0 3')),
  claim('That leaves a 6, which is|Free the 7 again', edoHolds('15 6 4 0 7')),
  claim('Now look at the 32. One pour makes a share', edoHolds('15 7 6 4 0')),
  claim(
    '32\\s−\\s10\\s−\\s7\\s−\\s7\\s=\\s8|1 \\+ 7 would be a share. Time to use the parked 4: which pour leaves just 1',
    edoHolds('8 7 6 4 7'),
  ),
  claim('Make the second share', edoHolds('8 10 6 1 7')),
  claim('Two shares in 12 pours. One at a time, they take 24', ({ step }) => step.moves.length === 12),
  claim('The 32’s share needs an empty 10 to wait in. Park the 6 in the 7', edoHolds('8 10 8 6 0')),
  claim('You will need the 32 again. Move its share out', edoHolds('8 10 8 0 6')),
  claim('The 32, a full 10 and the 7 are left, with 16 between them|The parked 6 gives it', edoHolds('0 10 8 8 6')),
  claim('That pours oil back', ({ tried }) => tried.to === 0),
];

const isJump = ({ over }) => over.length > 0;
const movesAt = ({ puzzle, position }) => puzzle.moves(position);
const gapOf = ({ position }) => position.indexOf(EMPTY);

/** Where the frog on a pad is to end: frogs of one colour keep their order. */
function homeOf({ puzzle, position }, pad) {
  const nth = position.slice(0, pad).filter((cell) => cell === position[pad]).length;
  return [...position.keys()].filter((other) => puzzle.goal[other] === position[pad])[nth];
}
const cross = (scene, one, other) =>
  [one, other].every((pad) => isFrog(scene.position[pad] ?? EMPTY)) &&
  one < other !== homeOf(scene, one) < homeOf(scene, other);
function crossAhead(scene) {
  const heading = Math.sign(scene.step.move.from - gapOf(scene));
  return cross(scene, gapOf(scene) + heading, gapOf(scene) + 2 * heading);
}
function isRowDone(scene) {
  const { width, goal } = scene.puzzle.setup;
  const gap = gapOf(scene);
  const isInColumn = gap % width === scene.puzzle.start.indexOf(EMPTY) % width;
  return (
    isInColumn &&
    scene.position.every(
      (cell, pad) => Math.floor(pad / width) !== Math.floor(gap / width) || pad === gap || cell === goal[pad],
    )
  );
}

/** Whether more frogs of a colour have gone beyond some column or row than the goal has there. */
function isPastPlace({ setup: { goal, width } }, position) {
  const beyond = (cells, colour, along, line) =>
    cells.filter((cell, pad) => cell === colour && (colour === WHITE ? along(pad) > line : along(pad) < line)).length;
  return [(pad) => pad % width, (pad) => Math.floor(pad / width)].some((along) =>
    [WHITE, BLACK].some((colour) =>
      position.some((_, line) => beyond(position, colour, along, line) > beyond(goal, colour, along, line)),
    ),
  );
}
const isSpoilt = (puzzle, position) => isPastPlace(puzzle, position) || puzzle.jammed(position).length > 0;

/** The positions from which the goal can be reached, found by trying every hop backward. */
function leadingToGoal(puzzle) {
  const hops = puzzle.hopsFrom.flat();
  const undoing = {
    moves: (position) =>
      hops.filter((hop) => {
        if (position[hop.from] !== EMPTY || !isFrog(position[hop.to])) return false;
        return puzzle.moves(undoing.apply(position, hop)).some((move) => sameMove(move, hop));
      }),
    apply: (position, { from, to }) => puzzle.apply(position, { from: to, to: from }),
  };
  return reached(undoing, puzzle.goal);
}

const LEAP = [
  claim('(Slide|Jump) (?:the \\w+ frog|frog \\d) from pad # to pad #', (scene, kind, from, to) => {
    const move = movesAt(scene).find((one) => sameMove(one, { from: from - 1, to: to - 1 }));
    return move && sameMove(move, scene.step.move) && isJump(move) === (kind === 'Jump');
  }),
  claim('^A frog can jump|\\. A frog can jump', (scene) => movesAt(scene).some(isJump)),
  claim('No jump, but two slides', (scene) => movesAt(scene).map(isJump).join() === 'false,false'),
  claim('No frog can jump, and only one can slide', (scene) => movesAt(scene).map(isJump).join() === 'false'),
  claim('Yes. Always take a jump', ({ step }) => Math.abs(step.moves.at(-1).from - step.moves.at(-1).to) === 2),
  claim('two frogs ahead of the gap cross', crossAhead),
  claim('No pair crosses just ahead', (scene) => !crossAhead(scene)),
  claim('No neighbours cross any further on', (scene) => {
    const behind = -Math.sign(scene.step.move.from - gapOf(scene));
    return scene.position.every((_, pad) => (pad - gapOf(scene)) * behind <= 0 || !cross(scene, pad, pad + behind));
  }),
  claim(
    'The frogs are all in order',
    ({ puzzle, position }) => position.filter(isFrog).join() === puzzle.goal.filter(isFrog).join(),
  ),
  claim('The gap is in a row that is not swapped', (scene) => !isRowDone(scene)),
  claim('The rest of the gap’s row is done', isRowDone),
  claim('Some moves here soon jam', (scene) => movesAt(scene).length > 1),
  claim('as a row, from pad #', ({ puzzle }, pad) => puzzle.setup.ring && puzzle.spots.includes(pad - 1)),
  claim('it blocks pads? LIST for good', ({ puzzle, result }, pads) =>
    reached(puzzle, result, 3).every((later) =>
      amounts(pads).every((pad) => later[pad / 1000 - 1] === result[pad / 1000 - 1]),
    ),
  ),
  claim('That move makes no jam', ({ puzzle, result }) => puzzle.jammed(result).length === 0),
  claim('That move takes a frog past its place', ({ puzzle, result }) => puzzle.oneWay && isPastPlace(puzzle, result)),
  claim('every way on soon jams', ({ puzzle, result }) => {
    const safe = (depth) => reached(puzzle, result, depth, (position) => isSpoilt(puzzle, position)).length;
    return safe(1) === safe(2);
  }),
  claim('How many jumps did you make', (scene) => {
    const jumps = scene.step.moves.filter(({ from, to }) => Math.abs(from - to) === 2).length;
    return marksBy(scene, (label) => +label === jumps);
  }),
  claim('# white × # black', ({ position }, whites, blacks) =>
    [WHITE, BLACK].every((colour, nth) => position.filter((cell) => cell === colour).length === +[whites, blacks][nth]),
  ),
  claim(
    'Your other # moves were slides',
    ({ step }, slides) => step.moves.filter(({ from, to }) => Math.abs(from - to) === 1).length === +slides,
  ),
  claim('Here that gives #, but you needed #', (scene, gives, moves) => isWon(scene, moves) && gives !== moves),
  claim(
    '#×#\\s\\+\\s\\d+\\s\\+\\s\\d+\\s=\\s#',
    (scene, w, b, moves) => isWon(scene, moves) && w * b + +w + +b === +moves,
  ),

  claim('No frog can cross open water', ({ puzzle }) => {
    const loose = puzzleOf(`${puzzle.id.split('_').slice(0, 3).join('_')}_back_own`);
    return reached(loose).every((position) => !loose.isGoal(position));
  }),
  claim('one would have to go back', ({ puzzle }) => !puzzle.setup.back && isPastPlace(puzzle, puzzle.start)),
  claim('The frog on pad # can never move, and the goal has no such frog there', ({ puzzle }, pad) => {
    const frog = puzzle.start[pad - 1];
    return puzzle.goal[pad - 1] !== frog && reached(puzzle).every((position) => position[pad - 1] === frog);
  }),
  claim('undo hops, in any order: the frog on pad # never gets to move', ({ puzzle }, pad) => {
    const frog = puzzle.goal[pad - 1];
    return puzzle.start[pad - 1] !== frog && leadingToGoal(puzzle).every((position) => position[pad - 1] === frog);
  }),
  claim('no frog can jump. Slides alone never change', ({ puzzle }) =>
    puzzle.hopsFrom.every((hops) => hops.length <= 2 && !hops.some(isJump)),
  ),
  claim('Every first move makes a jam', ({ puzzle }) =>
    reached(puzzle, puzzle.start, 1)
      .slice(1)
      .every((one) => isSpoilt(puzzle, one)),
  ),
  claim('Only # positions are left', ({ puzzle }, count) => {
    return reached(puzzle, puzzle.start, Infinity, (position) => isSpoilt(puzzle, position)).length === +count;
  }),
  claim('# positions? can be reached in all', ({ puzzle }, count) => reached(puzzle).length === +count),
];

export const CLAIMS = { pour: [...ANY_FAMILY, ...POUR, ...EDO], leap: [...ANY_FAMILY, ...LEAP] };
