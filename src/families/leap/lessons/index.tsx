import '../../../ui/lesson/hand.css';
import './lessons.css';
import { type ReactNode, useMemo } from 'react';
import { startsWith } from '../../../core/game';
import { follow } from '../../../core/method';
import { formatMoves } from '../../../core/moves';
import { sentences } from '../../../i18n/phrases';
import { NowYou } from '../../../ui/lesson/NowYou';
import { RuleExercise } from '../../../ui/lesson/RuleExercise';
import { Steering } from '../../../ui/lesson/Steering';
import type { FamilyHand, LessonProps } from '../../../ui/lesson/view';
import { usePreferences, useWords } from '../../../ui/preferences';
import { countsOf, runsOf } from '../methods/counting';
import { practiceAfter, rowId, rowOf, rulesOf } from '../methods/row';
import type { LeapPuzzle } from '../rules/puzzle';
import { WHITE } from '../rules/setup';
import { Crossings } from './Crossings';
import { LEAP_HAND_WORDS } from './words';

function Lesson({ puzzle, board, linkTo }: LessonProps<LeapPuzzle>): ReactNode {
  const words = useWords(LEAP_HAND_WORDS);
  const { language } = usePreferences();
  const ways = useMemo(() => rulesOf(puzzle).map((rule) => ({ rule, route: follow(puzzle, rule) ?? [] })), [puzzle]);
  const row = rowOf(puzzle);
  if (!row) return null;

  // Whichever colour the player begins with.
  const { rule, route } = ways.find((way) => startsWith(way.route, board.moves.slice(0, 1))) ?? ways[0];
  const { whites, blacks } = row;
  const { pads, jumps, slides } = countsOf(row);
  const made = startsWith(route, board.moves) ? board.moves.length : -1;
  const practice = practiceAfter(row);
  return (
    <>
      <section className="lesson" data-route={formatMoves(route)}>
        <h2>{words.rule}</h2>
        <p>{words.lead}</p>
        <RuleExercise puzzle={puzzle} rule={rule} lines={words.lines} board={board} />
      </section>
      <section className="lesson">
        <h2>{words.runs}</h2>
        <p>{words.runsLead}</p>
        <ol className="runs">
          {runsOf(puzzle, route).map(({ colour, first, length }) => (
            <li
              key={first}
              className={colour === WHITE ? 'white' : 'black'}
              aria-current={first < made && made <= first + length}
            >
              <button
                type="button"
                aria-label={words.run(colour === WHITE, length)}
                onClick={() => board.show(route.slice(0, first + length))}
              >
                {length}
              </button>
            </li>
          ))}
        </ol>
        {whites === blacks && whites > 1 && <p>{words.runsPattern(whites)}</p>}
      </section>
      <section className="lesson">
        <h2>{words.count}</h2>
        <p>{words.crossings(whites, blacks, jumps)}</p>
        <Crossings row={row} position={board.position} label={words.picture} />
        <Steering board={board} next={puzzle.isGoal(board.position) ? undefined : rule.next(board.position)?.move} />
        <p>{sentences(language, words.distance(whites, blacks, pads), words.rest(jumps, slides))}</p>
        <div className="way-bar">
          <span style={{ flexGrow: 2 * jumps, backgroundSize: `${100 / jumps}% 14px` }}>{words.jumps(jumps)}</span>
          <span style={{ flexGrow: slides, backgroundSize: `${100 / slides}% 14px` }}>{words.slides(slides)}</span>
        </div>
        <p className="fact">{words.formula(whites, blacks, jumps + slides).replace(/ ([×+=]) /g, '\u00a0$1\u00a0')}</p>
        <NowYou href={linkTo(rowId(practice))} task={words.task(practice.whites, practice.blacks)} />
      </section>
    </>
  );
}

const leapHand: FamilyHand<LeapPuzzle> = { teaches: (puzzle) => rowOf(puzzle) !== null, listsValues: false, Lesson };

export default leapHand;
