// The lessons of the four methods for frogs.
import type { Turn, Way } from '../../../core/method';
import type { Move, Position } from '../../../core/puzzle';
import { listed, sentences } from '../../../i18n/phrases';
import { RuleLines } from '../../../ui/lesson/RuleLines';
import type { Ending, Steps } from '../../../ui/lesson/step';
import type { Prompt, Tutor } from '../../../ui/lesson/tutor';
import { LESSON_WORDS } from '../../../ui/lesson/words';
import { Beads } from '../board/miniatures';
import { harmOf } from '../methods/noJam';
import { rowId, rowOf } from '../methods/row';
import type { LeapPuzzle } from '../rules/puzzle';
import { SYMBOLS } from '../rules/setup';
import { Crossings } from './Crossings';
import { LEAP_LESSON_WORDS } from './words';

type LeapTutor = Tutor<LeapPuzzle>;

/** The harm that a player can see in a move, where frogs cannot go back to mend it. */
function harmTold({ puzzle, language }: LeapTutor, position: Position, move: Move): string | null {
  const words = LEAP_LESSON_WORDS[language];
  if (!puzzle.oneWay) return null;
  const after = puzzle.apply(position, move);
  const jammed = puzzle.jammed(after).map((pad) => pad + 1);
  if (jammed.length > 0) return words.jams(listed(language, jammed));
  const harm = puzzle.setup.width === position.length && harmOf(puzzle, position, move);
  return harm ? words[harm === 'overshoots' ? harm : 'jamsSoon'] : null;
}

/** Has the player make the method's moves. `more` adds what is the method's own to each prompt. */
function playOut(tutor: LeapTutor, more: (turn: Turn, position: Position) => Partial<Prompt>): Steps {
  const { language } = tutor;
  const { lines } = LEAP_LESSON_WORDS[language];
  return tutor.play((turn) => {
    const { position } = tutor;
    const [cue, action, question] = lines[turn.line];
    const riddle = question && sentences(language, cue, question);
    const insight = question && sentences(language, LESSON_WORDS[language].right, action);
    return { cue, action, riddle, insight, harmOf: (move) => harmTold(tutor, position, move), ...more(turn, position) };
  });
}

function crossings({ puzzle, language }: LeapTutor, position: Position, turn?: Turn): Prompt['figure'] {
  const label = LEAP_LESSON_WORDS[language].crossings;
  const lit = turn?.spots.map(Number);
  return <Crossings position={position} goal={puzzle.setup.goal} label={label} lit={lit} sweeping={turn?.move} />;
}

function* teachRow(tutor: LeapTutor): Steps<Ending> {
  const { puzzle, language } = tutor;
  const words = LEAP_LESSON_WORDS[language];
  const reminder = <RuleLines lines={words.rowSummary} />;
  yield* playOut(tutor, () => ({ reminder }));

  const { whites, blacks } = rowOf(puzzle) ?? { whites: 0, blacks: 0 };
  const [jumps, moves] = [whites * blacks, tutor.moves.length];
  const counts = [...new Set([jumps, whites + blacks, 2 * jumps, jumps + 1])].slice(0, 3);
  const options = counts.map((count) => ({
    label: String(count),
    fault: count === jumps ? undefined : words.countThem,
  }));
  yield* tutor.ask(words.howManyJumps, tutor.shuffled(options), { figure: crossings(tutor, puzzle.start) });
  tutor.note = words.jumpsFound(whites, blacks);
  const formulas = [
    { label: 'w×b + w + b' },
    { label: 'w×b + 1', fault: words.formulaGives(jumps + 1, moves) },
    { label: '(w+1)×(b+1)', fault: words.formulaGives(moves + 1, moves) },
  ];
  yield* tutor.ask(words.whichFormula(whites + blacks), tutor.shuffled(formulas));
  tutor.note = words.formulaFound(whites, blacks);
  const larger = whites + blacks > 14 ? { whites: 6, blacks: 4 } : { whites: whites + 1, blacks: blacks + 1 };
  return { summary: words.rowSummary, practice: [rowId(larger)] };
}

function* teachSweep(tutor: LeapTutor): Steps<Ending> {
  const { puzzle, language } = tutor;
  const words = LEAP_LESSON_WORDS[language];
  const options = [{ label: words.aSlide, fault: words.slideKeepsOrder }, { label: words.aJump }];
  yield* tutor.ask(words.whatUncrosses, options, { figure: crossings(tutor, puzzle.start) });
  tutor.note = words.sweepLead;
  yield* playOut(tutor, (turn, position) => ({ figure: crossings(tutor, position, turn) }));
  const { ring, far } = puzzle.setup;
  const shortCut = ring ? words.ringShortCut : far ? words.farShortCut : undefined;
  return { summary: words.sweepSummary, shortCut };
}

/** Asks which of two short rows is jammed. */
function* spotTheJam(tutor: LeapTutor): Steps {
  const words = LEAP_LESSON_WORDS[tutor.language];
  const options = ['oABABo', 'oAABBo'].map((row, index) => {
    const cells = [...row].map((symbol) => SYMBOLS.indexOf(symbol));
    const label = (
      <span className="position" role="img" aria-label={words.jamPictures[index]}>
        <Beads width={cells.length} cells={cells} />
      </span>
    );
    return { label, fault: index === 0 ? words.canStillJump : undefined };
  });
  yield* tutor.ask(words.whichIsJammed, options);
  tutor.note = words.jamFound;
}

function* teachNoJam(tutor: LeapTutor): Steps<Ending> {
  const { puzzle, language } = tutor;
  const words = LEAP_LESSON_WORDS[language];
  if (!puzzle.setup.own && !puzzle.setup.far) yield* spotTheJam(tutor);
  const reminder = <RuleLines lines={words.noJamSummary} />;
  yield* playOut(tutor, (_, position) => ({
    reminder,
    figure: tutor.moves.length > 0 && !puzzle.setup.ring && crossings(tutor, position),
    harmOf: (move) => harmTold(tutor, position, move) ?? words.notTheChoice,
  }));
  return { summary: words.noJamSummary };
}

function* teachColumn(tutor: LeapTutor): Steps<Ending> {
  const words = LEAP_LESSON_WORDS[tutor.language];
  yield* tutor.ask(words.howToReachRows, [
    { label: words.middleRow, fault: words.staysInRow },
    { label: words.middleColumn },
  ]);
  tutor.note = words.columnLead;
  const reminder = <RuleLines lines={words.rowSummary} />;
  yield* playOut(tutor, ({ line }) => ({ reminder, keepsCue: line === 'column' }));
  return { summary: words.columnSummary };
}

const LESSON_OF: Record<string, (tutor: LeapTutor) => Steps<Ending>> = {
  row: teachRow,
  sweep: teachSweep,
  'no-jam': teachNoJam,
  column: teachColumn,
};

export function teach(tutor: LeapTutor, [way]: readonly Way[]): Steps<Ending> {
  const firstPad = way.method === 'no-jam' ? Number(way.turns[0].spots[0]) : 0;
  if (tutor.puzzle.setup.ring) tutor.note = LEAP_LESSON_WORDS[tutor.language].asARow(firstPad + 1);
  tutor.begin(way);
  return LESSON_OF[way.method](tutor);
}
