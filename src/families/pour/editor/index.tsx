import type { FamilyEditor } from '../../../ui/familyEditor';
import { type PourFields, pourFieldsOf, readPourFields } from '../input/typed';
import { PourPuzzle } from '../rules/puzzle';
import { MOST_VESSELS, type PourSetup } from '../rules/setup';
import { pourNarrator } from '../words/narrator';
import { fieldsAfter, withAnotherVessel } from './edits';
import { GoalKind } from './GoalKind';
import { inUnit } from './inUnit';
import { VesselControls } from './VesselControls';
import { POUR_EDITOR_WORDS } from './words';

const editor: FamilyEditor<PourFields, PourPuzzle> = {
  ready: { capacities: '8, 5, 3', start: '', goal: '4', tap: false, drain: false },
  words: POUR_EDITOR_WORDS,
  GoalKind,

  fieldsOf({ setup }, language, before) {
    const fields = pourFieldsOf(setup, POUR_EDITOR_WORDS[language].goalWords);
    return before ? { ...before, goal: fields.goal } : fields;
  },

  read(fields, language) {
    const { goalWords, prompt, add, remedies } = POUR_EDITOR_WORDS[language];
    const { setup, unit, problem } = readPourFields(fields);
    if (!setup) return { drawing: null, problem };
    const puzzle = new PourPuzzle(setup);
    const after = (next: PourSetup): PourFields => fieldsAfter(fields, next, goalWords);
    const hasRoom = setup.vessels.length < MOST_VESSELS;
    return {
      problem,
      blanks: { start: pourFieldsOf(setup, goalWords).start },
      drawing: {
        ...{ puzzle, prompt, position: setup.start, spots: [...setup.vessels.keys()] },
        narrator: inUnit(pourNarrator(puzzle, language), unit),
        tools: [{ label: add, icon: 'plus', change: hasRoom ? after(withAnotherVessel(setup)) : null }],
        remedies: [
          { ...remedies.drain, change: { drain: true } },
          { ...remedies.tap, change: { tap: true } },
          { ...remedies.both, change: { tap: true, drain: true } },
        ],
        controlsOf: (vessel, change, close) => (
          <VesselControls setup={setup} vessel={vessel} onEdit={(next) => change(after(next))} onGone={close} />
        ),
      },
    };
  },
};

export default editor;
