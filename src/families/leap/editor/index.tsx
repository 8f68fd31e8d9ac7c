import { type ReactNode, useMemo, useState } from 'react';
import { type Spot, samePosition } from '../../../core/puzzle';
import { tell } from '../../../i18n/dictionary';
import { faultWordsWith } from '../../../i18n/faultWords';
import { Board } from '../../../ui/board/Board';
import type { EditorProps, FamilyEditor } from '../../../ui/board/view';
import { Stepper } from '../../../ui/editing/Stepper';
import { TextField } from '../../../ui/editing/TextField';
import { useDraft, useFields } from '../../../ui/editing/useFields';
import { usePreferences, useWords } from '../../../ui/preferences';
import { Segments } from '../../../ui/Segments';
import { Switch } from '../../../ui/Switch';
import view from '../board';
import { Beads } from '../board/miniatures';
import { drawnFields, type LeapFields, readLeapFields } from '../input/typed';
import { ringMismatch } from '../rules/notation';
import { LeapPuzzle } from '../rules/puzzle';
import { EMPTY, LEAP_OPTIONS, MOST_CELLS, NO_PAD, type Pond, SYMBOLS } from '../rules/setup';
import { LEAP_FAULT_WORDS, type Part } from '../words/faultWords';
import { leapNarrator } from '../words/narrator';
import { resized, shapedLike, withCell } from './edits';
import { LEAP_EDITOR_WORDS } from './words';

const BLANK: LeapFields = { board: '', goal: '', isDrawn: false, back: false, own: false, far: false, ring: false };
const EMPTY_ROW: Pond = { width: 7, cells: Array<number>(7).fill(EMPTY) };
const EXAMPLES = { board: 'WWW_BBB', goal: 'BBB_WWW' };
const BRUSHES = ['A', 'B', '1', 'o', 'x'] as const;

function fieldsOf(puzzle: LeapPuzzle | null): LeapFields {
  if (!puzzle) return BLANK;
  const { back, own, far, ring, start, goal } = puzzle.setup;
  return {
    board: puzzle.format(start),
    goal: samePosition(goal, start.toReversed()) ? '' : puzzle.format(goal),
    isDrawn: true,
    back,
    own,
    far,
    ring,
  };
}

function Editor({ given, onDraft, children }: EditorProps<LeapPuzzle>): ReactNode {
  const words = useWords(LEAP_EDITOR_WORDS);
  const { language } = usePreferences();
  const faultWords = faultWordsWith(LEAP_FAULT_WORDS, language);
  const [fields, change] = useFields('leap', given, fieldsOf);
  const [part, setPart] = useState<Part>('start');
  const [brush, setBrush] = useState<(typeof BRUSHES)[number]>('A');
  const [number, setNumber] = useState(1);

  const { ponds, puzzle, searchable, problem } = useMemo(() => {
    const reading = readLeapFields(fields);
    const start = reading.start ?? EMPTY_ROW;
    const goal = shapedLike(resized(reading.goal ?? start, start.width, start.cells.length / start.width), start);
    const ring = fields.ring && !ringMismatch(start, fields);
    const puzzleTo = (end: Pond): LeapPuzzle =>
      new LeapPuzzle({ ...fields, ring, width: start.width, start: start.cells, goal: end.cells });
    const shown = puzzleTo(goal);
    return {
      ponds: { start, goal },
      puzzle: shown,
      searchable: reading.problem?.field === 'board' ? null : reading.problem ? puzzleTo(start) : shown,
      problem: reading.problem,
    };
  }, [fields]);
  useDraft(searchable, !problem, onDraft);

  /** A blank goal stays blank, and so goes on following the start, until the goal itself is drawn. */
  function draw(start: Pond, goal: Pond, drawsGoal: boolean): void {
    change(drawnFields(fields, start, drawsGoal || fields.goal.trim() !== '' ? goal : null));
  }

  function paint(spot: Spot): void {
    const piece = brush === '1' ? number : SYMBOLS.indexOf(brush);
    const pond = withCell(ponds[part], Number(spot), ponds[part].cells[Number(spot)] === piece ? EMPTY : piece);
    if (part === 'start') draw(pond, shapedLike(ponds.goal, pond), false);
    else draw(shapedLike(ponds.start, pond), pond, true);
  }

  const { width, cells } = ponds[part];
  const rows = cells.length / width;
  const resize = (across: number, down: number): (() => void) | false =>
    across * down > 0 &&
    across * down <= MOST_CELLS &&
    (() => draw(resized(ponds.start, across, down), resized(ponds.goal, across, down), false));
  const narrator = leapNarrator(puzzle, language);
  const spot = (position: readonly number[], cell: Spot): string =>
    position[Number(cell)] === NO_PAD ? words.water(Number(cell) + 1) : narrator.spot(position, cell);

  return (
    <div className="workbench">
      <div className="stack">
        <div className="live-board">
          <Board
            view={view}
            puzzle={puzzle}
            position={cells}
            numbered
            controls={{ narrator: { ...narrator, spot }, spots: [...cells.keys()], onChoose: paint }}
          />
        </div>
        <Segments
          legend={words.brush}
          showLegend
          values={BRUSHES}
          value={brush}
          labelOf={(option) => (
            <>
              {option !== 'x' && (
                <span className="brush">
                  <Beads width={1} cells={[option === '1' ? number : SYMBOLS.indexOf(option)]} />
                </span>
              )}
              <span>{words.brushes[option]}</span>
            </>
          )}
          onChange={setBrush}
        />
        <div className="row">
          <Segments
            legend={words.showing}
            values={['start', 'goal'] as const}
            value={part}
            labelOf={(option) => words.parts[option]}
            onChange={setPart}
          />
          <Stepper
            label={words.columns}
            value={String(width)}
            onLess={resize(width - 1, rows)}
            onMore={resize(width + 1, rows)}
          />
          <Stepper
            label={words.rows}
            value={String(rows)}
            onLess={resize(width, rows - 1)}
            onMore={resize(width, rows + 1)}
          />
          {brush === '1' && (
            <Stepper
              label={words.number}
              value={String(number)}
              onLess={number > 1 && (() => setNumber(number - 1))}
              onMore={number < 9 && (() => setNumber(number + 1))}
            />
          )}
        </div>
      </div>
      <div className="stack">
        {(['board', 'goal'] as const).map((field) => (
          <TextField
            key={field}
            label={words.labels[field]}
            help={words.help[field]}
            example={fields.board === '' ? EXAMPLES[field] : ''}
            value={fields[field]}
            fault={problem?.field === field ? tell(faultWords, problem.fault) : null}
            onChange={(text) => change(field === 'board' ? { board: text, isDrawn: false } : { goal: text })}
          />
        ))}
        <div className="row">
          {LEAP_OPTIONS.map((option) => (
            <Switch
              key={option}
              label={words.options[option]}
              on={fields[option]}
              onChange={(on) => change({ [option]: on })}
            />
          ))}
        </div>
        {children}
      </div>
    </div>
  );
}

const editor: FamilyEditor<LeapPuzzle> = { Editor };

export default editor;
