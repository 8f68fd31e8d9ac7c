// The lesson for a puzzle that no method wins. It is the same for every family, and follows the solver's route.
import { FORESIGHT, movesOf } from '../../core/method';
import { positionsAlong, positionsFrom } from '../../core/moves';
import type { Move } from '../../core/puzzle';
import { sentences } from '../../i18n/phrases';
import type { Steps } from '../../ui/lesson/step';
import type { Tutor } from '../../ui/lesson/tutor';
import { LESSON_WORDS } from '../../ui/lesson/words';

/** Has the player go along a route from move `first` to move `last`, seeing only a position every few moves. */
export function* crossStones(tutor: Tutor, route: readonly Move[], first: number, last: number): Steps {
  const { puzzle, language } = tutor;
  const words = LESSON_WORDS[language];
  const turns = route.slice(first, last).map((move) => ({ move, line: 'stone', spots: [] }));
  tutor.begin({ method: 'search', turns }, route.slice(0, first));
  while (tutor.turns.length > 0) {
    const left = tutor.turns.length % FORESIGHT || FORESIGHT;
    const stone = positionsFrom(puzzle, tutor.position, movesOf(tutor.turns.slice(0, left)))[left];
    const riddle = puzzle.isGoal(stone) ? words.toGoal(left) : words.toStone(left);
    yield* tutor.move({
      riddle,
      cue: riddle,
      insight: left === 1 && !puzzle.isGoal(stone) ? words.stoneReached : undefined,
      figure: tutor.picture(stone),
      harmOf: () => words.outOfReach(left),
    });
  }
}

export function* workBackwards(tutor: Tutor, route: readonly Move[], tip: string): Steps {
  const { puzzle, language } = tutor;
  const words = LESSON_WORDS[language];
  const { length } = route;
  const beforeGoal = (moves: number) => positionsAlong(puzzle, route, length - moves, length - moves)[0];
  tutor.begin({ method: 'search', turns: [] }, route);
  if (length > 1) {
    const options = [
      { label: tutor.picture(beforeGoal(2)), fault: words.twoAway },
      { label: tutor.picture(beforeGoal(1)) },
    ];
    yield* tutor.ask(words.whichBefore, tutor.shuffled(options));
    tutor.note = sentences(language, tutor.note, tip);
  }
  // Two stretches are enough to show how stones are laid, before the whole way is crossed.
  for (let last = length; last > FORESIGHT && last > length - 2 * FORESIGHT; last -= FORESIGHT) {
    yield* crossStones(tutor, route, last - FORESIGHT, last);
    const isFarEnough = last < length || last <= 2 * FORESIGHT;
    const figure = tutor.picture(beforeGoal(length - last + FORESIGHT));
    yield* tutor.ask(words.newStone, [{ label: isFarEnough ? words.fromStart : words.furtherBack }], { figure });
  }
  if (length > 3 * FORESIGHT) tutor.note = words.restSearched;
  yield* crossStones(tutor, route, 0, length);
  tutor.note = words.won(tutor.moves.length);
}
