import { sameMove } from '../../core/puzzle';
import { puzzleOf } from '../../families';
import { BLACK, EMPTY, isFrog, WHITE } from '../../families/leap/rules/setup';
import { amounts, claim, isWon, marksBy, reached } from './claim';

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

export const LEAP = [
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
  claim('black goes left, never back', ({ puzzle, step }) => !puzzle.setup.back || /as if no frog/.test(step.note)),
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
];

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

export const LEAP_IMPOSSIBLE = [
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
