import { type ReactNode, useId, useState } from 'react';
import type { FieldsProps } from '../../../ui/familyEditor';
import { useWords } from '../../../ui/preferences';
import { type PourFields, pourFieldsOf, readPourFields } from '../input/typed';
import type { Goal } from '../rules/setup';
import { withGoalKind } from './edits';
import { POUR_EDITOR_WORDS } from './words';

const KINDS = ['any', 'each', 'sum'] as const;

export function GoalKind({ fields, change }: FieldsProps<PourFields>): ReactNode {
  const words = useWords(POUR_EDITOR_WORDS);
  const id = useId();
  const { setup } = readPourFields(fields);
  // Another kind of goal cannot hold all that this one says, so a change of mind gets back what was there.
  const [detour, setDetour] = useState<{ from: PourFields; left: Partial<Record<Goal['kind'], string>> } | null>(null);

  function changeKind(kind: Goal['kind']): void {
    if (!setup) return;
    const isUntouched = detour?.from.goal === fields.goal && detour.from.capacities === fields.capacities;
    const left = { ...(isUntouched && detour.left), [setup.goal.kind]: fields.goal };
    const goal = left[kind] ?? pourFieldsOf(withGoalKind(setup, kind), words.goalWords).goal;
    setDetour({ from: { ...fields, goal }, left });
    change({ goal });
  }

  return (
    <div className="text-field">
      <label htmlFor={id}>{words.kind}</label>
      <select
        id={id}
        className="field"
        disabled={!setup}
        value={setup?.goal.kind}
        onChange={({ target }) => changeKind(KINDS[target.selectedIndex])}
      >
        {KINDS.map((kind) => (
          <option key={kind} value={kind}>
            {words.kinds[kind]}
          </option>
        ))}
      </select>
    </div>
  );
}
