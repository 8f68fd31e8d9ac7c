import { type ReactNode, useMemo, useState } from 'react';
import { tell } from '../../../i18n/dictionary';
import { faultWordsWith } from '../../../i18n/faultWords';
import { Button } from '../../../ui/Button';
import { Board } from '../../../ui/board/Board';
import type { EditorProps, FamilyEditor } from '../../../ui/board/view';
import { TextField } from '../../../ui/editing/TextField';
import { useDraft, useFields } from '../../../ui/editing/useFields';
import { usePreferences, useWords } from '../../../ui/preferences';
import { Segments } from '../../../ui/Segments';
import { Switch } from '../../../ui/Switch';
import view from '../board';
import { type GoalWords, type PourFields, pourFieldsOf, readPourFields } from '../input/typed';
import { formatPourId } from '../rules/notation';
import { PourPuzzle } from '../rules/puzzle';
import { type Goal, MOST_VESSELS, POUR_OPTIONS, type PourSetup } from '../rules/setup';
import { POUR_FAULT_WORDS } from '../words/faultWords';
import { pourNarrator } from '../words/narrator';
import { POUR_WORDS } from '../words/words';
import { fieldsAfter, withAnotherVessel, withGoalKind } from './edits';
import { VesselDials } from './VesselDials';
import { POUR_EDITOR_WORDS } from './words';

const BLANK: PourFields = { capacities: '', start: '', goal: '', tap: false, drain: false };
const EXAMPLES = { capacities: '10, 7, 3', start: '10, 0, 0', goal: '5, 5, 0' };
const FIXTURES = [
  ['drain', { drain: true }],
  ['tap', { tap: true }],
  ['both', { tap: true, drain: true }],
] as const;
const FIRST_VESSELS = '8, 5';

/** Once the editor is open, a puzzle that it is given differs only in its goal, so the rest stays as typed. */
function fieldsOf(words: GoalWords, puzzle: PourPuzzle | null, before?: PourFields): PourFields {
  if (!puzzle) return BLANK;
  const fields = pourFieldsOf(puzzle.setup, words);
  return before ? { ...before, goal: fields.goal } : fields;
}

function Editor({ given, onDraft, children }: EditorProps<PourPuzzle>): ReactNode {
  const words = useWords(POUR_EDITOR_WORDS);
  const pourWords = useWords(POUR_WORDS);
  const { language } = usePreferences();
  const faultWords = faultWordsWith(POUR_FAULT_WORDS, language);
  const [fields, change] = useFields<PourPuzzle, PourFields>('pour', given, (next, before) =>
    fieldsOf(words.goalWords, next, before),
  );
  const { setup, problem } = useMemo(() => readPourFields(fields), [fields]);
  const puzzle = useMemo(() => setup && new PourPuzzle(setup), [setup]);
  useDraft(problem?.field === 'start' ? null : puzzle, !problem, onDraft, () =>
    FIXTURES.flatMap(([name, fixtures]) => {
      const looser = readPourFields({ ...fields, ...fixtures });
      if (!looser.setup || looser.problem) return [];
      const [advice, label] = words.remedies[name];
      return { id: formatPourId(looser.setup), advice, label, apply: () => change(fixtures) };
    }),
  );

  const [picked, pick] = useState(0);
  const count = setup?.vessels.length ?? 0;
  const vessel = Math.min(picked, count - 1);
  const edit = (next: PourSetup): void => change(fieldsAfter(fields, next, words.goalWords));

  // Another kind of goal cannot hold all that this one says, so a change of mind gets back what was there.
  const [detour, setDetour] = useState<{ from: PourFields; left: Partial<Record<Goal['kind'], string>> } | null>(null);
  function changeKind(now: PourSetup, kind: Goal['kind']): void {
    const isUntouched = detour?.from.goal === fields.goal && detour.from.capacities === fields.capacities;
    const left = { ...(isUntouched && detour.left), [now.goal.kind]: fields.goal };
    const goal = left[kind] ?? pourFieldsOf(withGoalKind(now, kind), words.goalWords).goal;
    setDetour({ from: { ...fields, goal }, left });
    change({ goal });
  }

  function addVessel(): void {
    if (setup) edit(withAnotherVessel(setup));
    else change({ capacities: FIRST_VESSELS });
    pick(count);
  }

  return (
    <div className="workbench">
      <div className="stack">
        {puzzle ? (
          <div className="live-board">
            <Board
              view={view}
              puzzle={puzzle}
              position={puzzle.start}
              marked={vessel}
              controls={{
                narrator: pourNarrator(puzzle, language),
                spots: [...puzzle.start.keys()],
                onChoose: (spot) => pick(Number(spot)),
              }}
            />
          </div>
        ) : (
          <p className="live-board blank">{words.blank}</p>
        )}
        {setup && <VesselDials setup={setup} vessel={vessel} onEdit={edit} />}
        <div className="row">
          <Button
            label={words.add}
            icon="plus"
            tone="accent"
            disabled={setup ? count === MOST_VESSELS : fields.capacities.trim() !== ''}
            onClick={addVessel}
          />
          {setup && (
            <Segments
              legend={words.kind}
              values={['each', 'any', 'sum'] as const}
              value={setup.goal.kind}
              labelOf={(kind) => words.kinds[kind]}
              onChange={(kind) => changeKind(setup, kind)}
            />
          )}
        </div>
      </div>
      <div className="stack">
        {(['capacities', 'start', 'goal'] as const).map((field) => (
          <TextField
            key={field}
            label={words.labels[field]}
            help={words.help[field]}
            example={fields.capacities === '' ? EXAMPLES[field] : ''}
            value={fields[field]}
            fault={problem?.field === field ? tell(faultWords, problem.fault) : null}
            onChange={(text) => change({ [field]: text })}
          />
        ))}
        <div className="row">
          {POUR_OPTIONS.map((option) => (
            <Switch
              key={option}
              label={pourWords[option]}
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

const editor: FamilyEditor<PourPuzzle> = { Editor };

export default editor;
