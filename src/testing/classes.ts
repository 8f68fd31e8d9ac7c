import { formatMoves } from '../core/moves';
import { legalMoves } from '../core/puzzle';
import { Random } from '../core/random';
import { puzzleOf } from '../families';
import { writeHandIn } from '../features/classroom/model/handIn';
import { strategyFor } from '../library/strategyFor';
import { finish } from '../solver/search';
import { solve } from '../solver/solve';

export const TEN_PUZZLES = [
  'pour_10-7-3_10-0-0_5-5-0',
  'pour_8-5-3_8-0-0_4-4-0',
  'pour_12-8-5_12-0-0_6-6-0',
  'pour_3-5_0-0_any-4_tap_drain',
  'pour_21-11-8-5_21-0-0-0_7-7-7-0',
  'pour_32-10-10-10-7_32-0-0-0-0_8-8-8-8-0',
  'leap_AAoBB_BBoAA',
  'leap_AAAoBBB_BBBoAAA',
  'leap_AAAAoBBBB_BBBBoAAAA',
  'leap_AAB-AoB-ABB_BBA-BoA-BAA',
];

export const setOf = (items, fields = {}) => ({
  title: 'Week 1',
  note: '',
  allowsHelp: true,
  showsBest: true,
  items,
  ...fields,
});

export const workOf = (route, fields = {}) => ({ route, tries: [], restarts: 0, helps: 0, ...fields });

/** A class's codes for the ten puzzles. Each pupil makes a random move one time in six, so few games are alike. */
export function classCodes(pupils) {
  const random = new Random('class');
  const guides = TEN_PUZZLES.map(puzzleOf).map((puzzle) => finish(solve(puzzle, strategyFor(puzzle))).guide);
  function game(guide) {
    const { puzzle } = guide;
    const moves = [];
    for (let position = puzzle.start; moves.length < 60 && legalMoves(puzzle, position).length > 0; ) {
      finish(guide.find(position));
      const best = guide.bestMoves(position);
      moves.push(random.pick(best.length === 0 || random.oneIn(6) ? legalMoves(puzzle, position) : best));
      position = puzzle.apply(position, moves.at(-1));
    }
    return formatMoves(moves);
  }
  return Array.from({ length: pupils }, (_, index) => {
    const works = guides.map((guide) => {
      const tries = random.oneIn(3) ? [game(guide)] : [];
      return [guide.puzzle.id, workOf(game(guide), { tries, restarts: tries.length, helps: Number(random.oneIn(6)) })];
    });
    return writeHandIn({
      name: `Pupil ${index + 1}`,
      at: index,
      set: setOf(TEN_PUZZLES),
      works: Object.fromEntries(works),
    });
  });
}
