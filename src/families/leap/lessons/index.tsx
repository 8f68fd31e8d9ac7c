import './lessons.css';
import type { ReactNode } from 'react';
import { sentences } from '../../../i18n/phrases';
import type { ExtrasProps, FamilyLessons } from '../../../ui/lesson/familyLessons';
import type { Ending, Steps } from '../../../ui/lesson/step';
import type { Tutor } from '../../../ui/lesson/tutor';
import { useWords } from '../../../ui/preferences';
import { Row } from '../board/miniatures';
import { RULES_OF, waysOf } from '../methods';
import { homesOf, mustPass } from '../methods/homes';
import { overshoots } from '../methods/noJam';
import { rowOf } from '../methods/row';
import type { LeapPuzzle } from '../rules/puzzle';
import { BLACK, WHITE } from '../rules/setup';
import { Crossings } from './Crossings';
import { PRACTICE } from './practice';
import { LESSON_OF } from './teach';
import { LEAP_LESSON_WORDS } from './words';

/** In a row of frogs that never go back, the lines to the goal can show why there is no way. */
function* explain(tutor: Tutor<LeapPuzzle>, verdict: string): Steps<Ending> {
  const { puzzle, language } = tutor;
  const words = LEAP_LESSON_WORDS[language];
  const { start, goal, width } = puzzle.setup;
  const practice = PRACTICE['no-jam'];
  if (puzzle.obstacle || !puzzle.oneWay) return { summary: verdict, practice };
  const homes = homesOf(start, goal);
  const mustPassBack = start.some(
    (cell, pad) => cell === BLACK && start.some((other, at) => other === WHITE && at > pad && mustPass(homes, pad, at)),
  );
  if (width < start.length || !(mustPassBack || overshoots(puzzle, start)))
    return { summary: sentences(language, verdict, words.alwaysJams), practice };
  const figure = <Crossings position={start} goal={goal} label={words.crossings} />;
  const options = [{ label: words.yes, fault: words.lookAtLines }, { label: words.no }];
  yield* tutor.ask(words.canAllGoForward, options, { figure, isFree: true });
  return { summary: overshoots(puzzle, start) ? words.mustGoBack : words.mustPassBack, practice };
}

/** The count of a row's moves, for a player who wants it without the lesson. */
function Extras({ puzzle, board }: ExtrasProps<LeapPuzzle>): ReactNode {
  const words = useWords(LEAP_LESSON_WORDS);
  const row = rowOf(puzzle);
  return (
    row && (
      <section>
        <h2>{words.whySoMany}</h2>
        <Crossings position={board.position} goal={puzzle.setup.goal} label={words.crossings} />
        <p>{words.countOfMoves(row.whites, row.blacks)}</p>
      </section>
    )
  );
}

const leapLessons: FamilyLessons<LeapPuzzle> = {
  waysOf,
  teach(tutor, ways) {
    const { puzzle, language } = tutor;
    const { method } = ways[0];
    const firstPad = Number(RULES_OF[method](puzzle)[0].spots[0]) + 1;
    if (puzzle.setup.ring) tutor.note = LEAP_LESSON_WORDS[language].asARow(firstPad);
    return LESSON_OF[method](tutor, ways);
  },
  explain,
  backwards: ({ language }) => ({ tip: LEAP_LESSON_WORDS[language].backwardsTip, practice: PRACTICE.backwards }),
  Stone: Row,
  Row,
  listsValues: false,
  hasExtras: (puzzle) => rowOf(puzzle) !== null,
  Extras,
};

export default leapLessons;
