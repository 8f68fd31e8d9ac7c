// The lesson for a puzzle that no method wins. It is the same for every family, and follows the solver's route.
import type { ReactNode } from 'react';
import { FORESIGHT, movesOf } from '../../core/method';
import { positionsAlong, positionsFrom } from '../../core/moves';
import type { Move, Position } from '../../core/puzzle';
import { sentences } from '../../i18n/phrases';
import type { FamilyLessons } from '../../ui/lesson/familyLessons';
import type { Steps } from '../../ui/lesson/step';
import type { Tutor } from '../../ui/lesson/tutor';
import { LESSON_WORDS } from '../../ui/lesson/words';

function picture(tutor: Tutor, Drawing: FamilyLessons['Stone'], position: Position): ReactNode {
  return (
    <span className="position" role="img" aria-label={tutor.narrator.board(position)}>
      <Drawing puzzle={tutor.puzzle} position={position} before={tutor.position} />
    </span>
  );
}

/** Has the player go along a route from move `first` to move `last`, seeing only a position every few moves. */
export function* crossStones(
  tutor: Tutor,
  lessons: FamilyLessons,
  route: readonly Move[],
  first: number,
  last: number,
): Steps {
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
      figure: !puzzle.isGoal(stone) && picture(tutor, lessons.Stone, stone),
      harmOf: () => words.outOfReach(left),
    });
  }
}

export function* workBackwards(tutor: Tutor, lessons: FamilyLessons, route: readonly Move[], tip: string): Steps {
  const { puzzle, language } = tutor;
  const words = LESSON_WORDS[language];
  const { length } = route;
  const positions = positionsAlong(puzzle, route, Math.max(0, length - FORESIGHT));
  tutor.begin({ method: 'search', turns: [] }, route);
  if (length > 1) {
    const options = [2, 1].map((away) => ({
      label: picture(tutor, lessons.Row, positions[positions.length - 1 - away]),
      fault: away > 1 ? words.twoAway : undefined,
    }));
    yield* tutor.ask(words.whichBefore, tutor.shuffled(options));
    tutor.note = sentences(language, tutor.note, tip);
  }
  // Two stretches are enough to show how stones are laid, before the whole way is crossed.
  for (let last = length; last > FORESIGHT && last > length - 2 * FORESIGHT; last -= FORESIGHT) {
    yield* crossStones(tutor, lessons, route, last - FORESIGHT, last);
    const isFarEnough = last < length || last <= 2 * FORESIGHT;
    yield* tutor.ask(words.newStone, [{ label: isFarEnough ? words.fromStart : words.furtherBack }]);
  }
  if (length > 3 * FORESIGHT) tutor.note = words.restSearched;
  yield* crossStones(tutor, lessons, route, 0, length);
  tutor.note = words.won(tutor.moves.length);
}
