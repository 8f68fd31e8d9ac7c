import type { Language } from '../../../core/language';
import type { Drawing, FamilyEditor } from '../../../ui/familyEditor';
import { type LeapFields, readLeapFields, recoloured, standsFirst } from '../input/typed';
import { ringMismatch } from '../rules/notation';
import { LeapPuzzle } from '../rules/puzzle';
import { BLACK, MOST_CELLS, NO_PAD } from '../rules/setup';
import { leapNarrator } from '../words/narrator';
import { fieldsWith, type Ponds, pondsOf, resized, withGoalSwapped, withPiece } from './edits';
import { PadControls } from './PadControls';
import { LEAP_EDITOR_WORDS } from './words';

type Fields = LeapFields & { readonly showsGoal: boolean };

const RULES = { back: false, own: false, far: false, ring: false };
const READY: Fields = { board: 'WWW_BBB', goal: '', isDrawn: false, showsGoal: false, ...RULES };

/** The start is drawn piece by piece. The goal is made by swapping pieces, so it always has the start's frogs. */
function drawingOf(fields: Fields, ponds: Ponds, language: Language): Drawing<Fields> {
  const { remedies, ...words } = LEAP_EDITOR_WORDS[language];
  const { start, goal } = ponds;
  const { width, cells } = start;
  const rows = cells.length / width;
  const ring = fields.ring && !ringMismatch(start, fields);
  const puzzle = new LeapPuzzle({ ...fields, ring, width, start: cells, goal: goal.cells });
  const narrator = leapNarrator(puzzle, language);
  const sized = (across: number, down: number): Fields | null =>
    across * down > 0 && across * down <= MOST_CELLS ? fieldsWith(fields, resized(ponds, across, down)) : null;
  const turned = standsFirst(BLACK, start) && fieldsWith(fields, { start: recoloured(start), goal: recoloured(goal) });
  return {
    puzzle,
    position: fields.showsGoal ? goal.cells : cells,
    spots: fields.showsGoal ? puzzle.spots : [...cells.keys()],
    prompt: fields.showsGoal ? words.goalPrompt : words.prompt,
    narrator: {
      ...narrator,
      spot: (position, cell) =>
        position[Number(cell)] === NO_PAD ? words.water(Number(cell) + 1) : narrator.spot(position, cell),
    },
    tools: [
      { label: words.narrower, icon: 'minus', change: sized(width - 1, rows) },
      { label: words.wider, icon: 'plus', change: sized(width + 1, rows) },
      { label: words.fewerRows, icon: 'minus', change: sized(width, rows - 1) },
      { label: words.moreRows, icon: 'plus', change: ring ? null : sized(width, rows + 1) },
    ],
    remedies: [
      ...(turned ? [{ ...remedies.turn, change: turned }] : []),
      { ...remedies.back, change: { back: true } },
      { ...remedies.own, change: { own: true } },
      { ...remedies.both, change: { back: true, own: true } },
    ],
    controlsOf(cell, change, close) {
      const put = (piece: number): void => change(fieldsWith(fields, withPiece(ponds, cell, piece)));
      return <PadControls cells={cells} cell={cell} onPut={put} onDone={close} />;
    },
    swap: fields.showsGoal ? (one, other) => fieldsWith(fields, withGoalSwapped(ponds, one, other)) : undefined,
  };
}

const editor: FamilyEditor<Fields, LeapPuzzle> = {
  ready: READY,
  words: LEAP_EDITOR_WORDS,
  onTyping: { isDrawn: false, gap: undefined, showsGoal: false },

  fieldsOf({ setup: { width, start, goal, ...rules } }, _, before) {
    const ponds = { start: { width, cells: start }, goal: { width, cells: goal } };
    return fieldsWith(before ?? { ...READY, ...rules, board: '' }, ponds);
  },

  read(fields, language) {
    const { swap, isGap } = LEAP_EDITOR_WORDS[language];
    const { start, goal, problem } = readLeapFields(fields);
    const gaps = problem?.fault[0] === 'unclearGap' ? problem.fault[1] : null;
    return {
      problem,
      drawing: start && drawingOf(fields, pondsOf(start, goal), language),
      answers: gaps?.map((gap) => ({ label: isGap(gap), change: { gap } })),
      blanks: { goal: swap },
    };
  },
};

export default editor;
