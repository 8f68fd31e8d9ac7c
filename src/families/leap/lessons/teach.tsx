// The lessons of the four methods for frogs.
import type { ReactNode } from 'react';
import type { Turn, Way } from '../../../core/method';
import type { Move, Position, Spot } from '../../../core/puzzle';
import { listed, sentences } from '../../../i18n/phrases';
import type { Prompt } from '../../../ui/lesson/prompt';
import { RuleLines } from '../../../ui/lesson/RuleLines';
import type { Ending, Steps } from '../../../ui/lesson/step';
import type { Tutor } from '../../../ui/lesson/tutor';
import { LESSON_WORDS } from '../../../ui/lesson/words';
import { Beads } from '../board/miniatures';
import { harmOf } from '../methods/noJam';
import { rowId, rowOf } from '../methods/row';
import { wrongPairsOf } from '../methods/sweep';
import type { LeapPuzzle } from '../rules/puzzle';
import { SYMBOLS } from '../rules/setup';
import { Crossings } from './Crossings';
import { GapLines } from './GapLines';
import { type Pattern, Patterns } from './Patterns';
import { LEAP_LESSON_WORDS } from './words';

type LeapTutor = Tutor<LeapPuzzle>;

/** The harm that a player can see in a move, where no later move can mend it. */
function harmTold({ puzzle, language }: LeapTutor, position: Position, move: Move): string | null {
  const words = LEAP_LESSON_WORDS[language];
  const after = puzzle.apply(position, move);
  const jammed = puzzle.jammed(after).map((pad) => pad + 1);
  if (jammed.length > 0) return words.jams(listed(language, jammed));
  const harm = puzzle.oneWay && puzzle.setup.width === position.length && harmOf(puzzle, position, move);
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

function crossings(
  { puzzle, language }: LeapTutor,
  position: Position,
  lit?: readonly Spot[],
  sweeping?: Move,
): ReactNode {
  const label = LEAP_LESSON_WORDS[language].crossings;
  return (
    <Crossings position={position} goal={puzzle.setup.goal} label={label} lit={lit?.map(Number)} sweeping={sweeping} />
  );
}

/** What to make, and what to keep clear of. */
function aimsOf({ language }: LeapTutor): Pattern[] {
  const { inTurn, jam } = LEAP_LESSON_WORDS[language].patterns;
  return [
    { row: 'ABAB', caption: inTurn },
    { row: 'AABB', caption: jam },
  ];
}

function* teachRow(tutor: LeapTutor): Steps<Ending> {
  const { puzzle, language } = tutor;
  const words = LEAP_LESSON_WORDS[language];
  const { jump, slide } = words.patterns;
  const rule = [
    { row: 'ABo', from: 0, caption: jump },
    { row: 'BAoB', from: 3, caption: slide },
  ];
  yield* playOut(tutor, () => ({
    // The first picture shows what to aim for. The rule would answer the riddles, so it comes after them.
    figure: <Patterns patterns={aimsOf(tutor)} />,
    reminder: <Patterns patterns={rule} />,
  }));

  const { whites, blacks } = rowOf(puzzle) ?? { whites: 0, blacks: 0 };
  const [jumps, moves] = [whites * blacks, tutor.moves.length];
  const counts = [...new Set([jumps, whites + blacks, 2 * jumps, jumps + 1])].slice(0, 3);
  const options = counts.map((count) => ({
    label: String(count),
    fault: count === jumps ? undefined : words.countThem,
  }));
  const figure = crossings(tutor, puzzle.start);
  yield* tutor.ask(words.howManyJumps, tutor.shuffled(options), { figure });
  tutor.note = words.jumpsFound(whites, blacks);
  const formulas = [
    { label: 'w×b + w + b' },
    { label: 'w×b + 1', fault: words.formulaGives(jumps + 1, moves) },
    { label: '(w+1)×(b+1)', fault: words.formulaGives(moves + 1, moves) },
  ];
  yield* tutor.ask(words.whichFormula(whites + blacks), tutor.shuffled(formulas), { figure });
  tutor.note = words.formulaFound(whites, blacks);
  const larger = whites + blacks > 14 ? { whites: 6, blacks: 4 } : { whites: whites + 1, blacks: blacks + 1 };
  return { summary: words.rowSummary, onward: { to: 'play', ids: [rowId(larger)] } };
}

function* teachSweep(tutor: LeapTutor): Steps<Ending> {
  const { puzzle, language } = tutor;
  const words = LEAP_LESSON_WORDS[language];
  const options = [{ label: words.aSlide, fault: words.slideKeepsOrder }, { label: words.aJump }];
  const pairs = wrongPairsOf(puzzle.start, puzzle.goal);
  // The lines of a pair near the middle cross most plainly.
  const pair = pairs.at(pairs.length >> 1);
  if (pair) {
    yield* tutor.ask(words.whatUncrosses, options, { figure: crossings(tutor, puzzle.start, pair) });
    tutor.note = words.sweepLead;
  }
  yield* playOut(tutor, (turn, position) => ({ figure: crossings(tutor, position, turn.spots, turn.move) }));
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
  const { back, own, far, ring } = puzzle.setup;
  if (back) tutor.note = sentences(language, tutor.note, words.asForwardOnly);
  // Under looser rules, two frogs facing two can still get out.
  const isStrict = !own && !far;
  if (isStrict) yield* spotTheJam(tutor);
  const reminder = <RuleLines lines={words.noJamSummary} />;
  yield* playOut(tutor, (_, position) => ({
    figure: isStrict ? <Patterns patterns={aimsOf(tutor)} /> : !ring && crossings(tutor, position),
    reminder,
    harmOf: (move) => harmTold(tutor, position, move) ?? words.notTheChoice,
  }));
  return { summary: words.noJamSummary };
}

function* teachColumn(tutor: LeapTutor): Steps<Ending> {
  const words = LEAP_LESSON_WORDS[tutor.language];
  const lines = (position: Position, lit?: string): ReactNode => (
    <GapLines width={tutor.puzzle.setup.width} cells={position} label={words.patterns.gap} lit={lit} />
  );
  const options = [{ label: words.middleRow, fault: words.staysInRow }, { label: words.middleColumn }];
  yield* tutor.ask(words.howToReachRows, options, { figure: lines(tutor.position) });
  tutor.note = words.columnLead;
  yield* playOut(tutor, ({ line }, position) => ({ figure: lines(position, line), keepsCue: line === 'column' }));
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
