import type { ReactNode } from 'react';
import { gcd } from '../../../core/numbers';
import { Button } from '../../../ui/Button';
import { Stepper } from '../../../ui/editing/Stepper';
import { useWords } from '../../../ui/preferences';
import { Switch } from '../../../ui/Switch';
import { formatAmount, UNIT } from '../rules/amount';
import { MOST_CAPACITY } from '../rules/notation';
import { commonFactor, FEWEST_VESSELS, type Goal, type PourSetup } from '../rules/setup';
import { POUR_WORDS } from '../words/words';
import { withoutVessel, withVessel } from './edits';
import { POUR_EDITOR_WORDS } from './words';

interface Props {
  readonly setup: PourSetup;
  readonly vessel: number;
  readonly onEdit: (setup: PourSetup) => void;
}

/** Sets the amounts of the chosen vessel, and of the goal, without typing. */
export function VesselDials({ setup, vessel, onEdit }: Props): ReactNode {
  const words = useWords(POUR_EDITOR_WORDS);
  const { anyAmount } = useWords(POUR_WORDS);
  const { vessels, start, goal } = setup;
  const { capacity, drinker } = vessels[vessel];
  const step = gcd(UNIT, commonFactor(setup));
  const setGoal = (next: Goal): void => onEdit({ ...setup, goal: next });

  /** Where `least` is below 0, the step below 0 stands for "any amount". */
  const dial = (
    label: string,
    amount: number,
    least: number,
    most: number,
    set: (amount: number) => void,
  ): ReactNode => (
    <Stepper
      key={label}
      label={label}
      value={amount < 0 ? anyAmount : formatAmount(amount)}
      onLess={amount - step >= least && (() => set(amount - step))}
      onMore={amount + step <= most && (() => set(amount + step))}
    />
  );

  function goalDials(): ReactNode {
    if (goal.kind === 'sum') return dial(words.total, goal.total, 0, Infinity, (total) => setGoal({ ...goal, total }));
    if (goal.kind === 'any') {
      return goal.amounts.map((wanted, index) =>
        dial(words.wanted(index + 1), wanted, 0, Infinity, (amount) =>
          setGoal({ ...goal, amounts: goal.amounts.with(index, amount) }),
        ),
      );
    }
    return dial(words.atLast, goal.amounts[vessel] ?? -step, -step, capacity, (amount) =>
      setGoal({ ...goal, amounts: goal.amounts.with(vessel, amount < 0 ? null : amount) }),
    );
  }

  return (
    <div className="row">
      <h2 className="dial-title">{words.vessel(vessel + 1)}</h2>
      {dial(words.capacity, capacity, 1, MOST_CAPACITY, (amount) =>
        onEdit(withVessel(setup, vessel, { capacity: amount, drinker })),
      )}
      {dial(words.atFirst, start[vessel], 0, capacity, (amount) =>
        onEdit({ ...setup, start: start.with(vessel, amount) }),
      )}
      {goalDials()}
      <Switch
        label={words.drinker}
        on={drinker}
        onChange={(on) => onEdit(withVessel(setup, vessel, { capacity, drinker: on }))}
      />
      <Button
        label={words.remove}
        icon="close"
        iconOnly
        disabled={vessels.length === FEWEST_VESSELS}
        onClick={() => onEdit(withoutVessel(setup, vessel))}
      />
    </div>
  );
}
