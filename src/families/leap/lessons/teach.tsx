// The lessons of the four methods for frogs.
import { type Rule, type Turn, type Way, waysBy } from '../../../core/method';
import { type Move, type Position, positionKey, sameMove } from '../../../core/puzzle';
import { listed } from '../../../i18n/phrases';
import { RuleLines } from '../../../ui/lesson/RuleLines';
import type { Ending, Steps } from '../../../ui/lesson/step';
import type { Prompt, Tutor } from '../../../ui/lesson/tutor';
import { LESSON_WORDS } from '../../../ui/lesson/words';
import { Row as Beads } from '../board/miniatures';
import { RULES_OF } from '../methods';
import { forwardOnly, harmOf, safeMoves } from '../methods/noJam';
import { rowId, rowOf } from '../methods/row';
import { LeapPuzzle } from '../rules/puzzle';
import { SYMBOLS } from '../rules/setup';
import { Crossings } from './Crossings';
import { PRACTICE } from './practice';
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

const resumed = new WeakMap<LeapPuzzle, Map<string, readonly Turn[] | undefined>>();

/** The method's win from a position. It is remembered, since a lesson replays all its detours after every move. */
function resume(puzzle: LeapPuzzle, rules: readonly Rule[], position: Position): readonly Turn[] | undefined {
  const known = resumed.get(puzzle) ?? new Map();
  const key = positionKey(position);
  if (!known.has(key)) resumed.set(puzzle, known.set(key, waysBy(puzzle, rules, position).at(0)?.turns));
  return known.get(key);
}

/** Has the player win by the method. Every method for frogs can take up any position, so it can follow a detour. */
function* playOut(
  tutor: LeapTutor,
  ways: readonly Way[],
  more: (turn: Turn, position: Position) => Partial<Prompt>,
): Steps {
  const { puzzle, language } = tutor;
  const { lines } = LEAP_LESSON_WORDS[language];
  const rules = RULES_OF[ways[0].method](puzzle);
  tutor.begin(ways);
  yield* tutor.play((turn) => {
    const { position } = tutor;
    const [cue, action] = lines[turn.line];
    return {
      cue,
      action,
      harmOf: (move) => harmTold(tutor, position, move),
      resume: (after) => resume(puzzle, rules, after),
      ...more(turn, position),
    };
  });
  tutor.note = LESSON_WORDS[language].won(tutor.moves.length);
}

function crossings({ puzzle, language }: LeapTutor, position: Position, turn?: Turn): Prompt['figure'] {
  const label = LEAP_LESSON_WORDS[language].crossings;
  const lit = turn?.spots.map(Number);
  return <Crossings position={position} goal={puzzle.setup.goal} label={label} lit={lit} sweeping={turn?.move} />;
}

function* teachRow(tutor: LeapTutor, ways: readonly Way[]): Steps<Ending> {
  const { puzzle, language } = tutor;
  const words = LEAP_LESSON_WORDS[language];
  const reminder = <RuleLines lines={words.rowSummary} />;
  yield* playOut(tutor, ways, ({ line }) => (line === 'same' ? { ...words.whichSlide, reminder } : { reminder }));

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
  tutor.note = words.formulaFound;
  const larger = whites + blacks > 14 ? { whites: 6, blacks: 4 } : { whites: whites + 1, blacks: blacks + 1 };
  return { summary: words.rowSummary, practice: [rowId(larger)] };
}

function* teachSweep(tutor: LeapTutor, ways: readonly Way[]): Steps<Ending> {
  const { puzzle, language } = tutor;
  const words = LEAP_LESSON_WORDS[language];
  const options = [{ label: words.aSlide, fault: words.slideKeepsOrder }, { label: words.aJump }];
  yield* tutor.ask(words.whatUncrosses, options, { figure: crossings(tutor, puzzle.start) });
  tutor.note = words.sweepLead;
  yield* playOut(tutor, ways, (turn, position) => ({ figure: crossings(tutor, position, turn) }));
  const { ring, far } = puzzle.setup;
  const shortCut = ring ? words.ringShortCut : far ? words.farShortCut : undefined;
  return { summary: words.sweepSummary, practice: PRACTICE.sweep, shortCut };
}

/** Asks which of two short rows is jammed. */
function* spotTheJam(tutor: LeapTutor): Steps {
  const words = LEAP_LESSON_WORDS[tutor.language];
  const options = ['oABABo', 'oAABBo'].map((row, index) => {
    const cells = [...row].map((symbol) => SYMBOLS.indexOf(symbol));
    const puzzle = new LeapPuzzle({
      ...forwardOnly(tutor.puzzle).setup,
      width: cells.length,
      start: cells,
      goal: cells,
    });
    const label = (
      <span className="position" role="img" aria-label={words.jamPictures[index]}>
        <Beads puzzle={puzzle} position={cells} />
      </span>
    );
    return { label, fault: index === 0 ? words.canStillJump : undefined };
  });
  yield* tutor.ask(words.whichIsJammed, options);
  tutor.note = words.jamFound;
}

function* teachNoJam(tutor: LeapTutor, ways: readonly Way[]): Steps<Ending> {
  const { puzzle, language } = tutor;
  const words = LEAP_LESSON_WORDS[language];
  const row = forwardOnly(puzzle);
  if (!puzzle.setup.own && !puzzle.setup.far) yield* spotTheJam(tutor);
  const reminder = <RuleLines lines={words.noJamSummary.slice(0, 2)} />;
  yield* playOut(tutor, ways, ({ line, move: wanted }, position) => ({
    reminder,
    action: tutor.narrator.proposal(position, wanted),
    ...(line === 'avoid' && words.findSafe),
    harmOf(move) {
      const isSafe = !puzzle.setup.ring && safeMoves(row, position).some((safe) => sameMove(safe, move));
      return isSafe ? words.safeForNow : harmTold(tutor, position, move);
    },
  }));
  return { summary: words.noJamSummary, practice: PRACTICE['no-jam'] };
}

function* teachColumn(tutor: LeapTutor, ways: readonly Way[]): Steps<Ending> {
  const words = LEAP_LESSON_WORDS[tutor.language];
  yield* tutor.ask(words.howToReachRows, [
    { label: words.middleRow, fault: words.staysInRow },
    { label: words.middleColumn },
  ]);
  tutor.note = words.columnLead;
  const reminder = <RuleLines lines={words.rowSummary} />;
  yield* playOut(tutor, ways, ({ line }) => ({ reminder, keepsCue: line === 'column' }));
  return { summary: words.columnSummary, practice: PRACTICE.column };
}

export const LESSON_OF: Record<string, (tutor: LeapTutor, ways: readonly Way[]) => Steps<Ending>> = {
  row: teachRow,
  sweep: teachSweep,
  'no-jam': teachNoJam,
  column: teachColumn,
};
