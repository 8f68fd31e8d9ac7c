import { type ReactNode, useState } from 'react';
import { gcd } from '../../../core/numbers';
import { Button } from '../../../ui/Button';
import { useWords } from '../../../ui/preferences';
import { Segments } from '../../../ui/Segments';
import { Switch } from '../../../ui/Switch';
import { STEPPER_WORDS } from '../../../ui/stepWords';
import { formatAmount, UNIT } from '../rules/amount';
import { MOST_CAPACITY } from '../rules/notation';
import { commonFactor, FEWEST_VESSELS, type PourSetup } from '../rules/setup';
import { wantedOf, withoutVessel, withVessel, withWanted } from './edits';
import { POUR_EDITOR_WORDS } from './words';

const PARTS = ['size', 'start', 'goal'] as const;

interface Props {
  readonly setup: PourSetup;
  readonly vessel: number;
  readonly onEdit: (setup: PourSetup) => void;
  readonly onGone: () => void;
}

/** A vessel's three amounts, between the two buttons that change whichever is chosen. */
export function VesselControls({ setup, vessel, onEdit, onGone }: Props): ReactNode {
  const words = useWords(POUR_EDITOR_WORDS);
  const { less, more } = useWords(STEPPER_WORDS);
  const [part, setPart] = useState<(typeof PARTS)[number]>('size');
  const { vessels, start, goal } = setup;
  const { capacity, drinker } = vessels[vessel];
  // The step is kept, or halves would turn into wholes at the first whole amount.
  const [step] = useState(gcd(UNIT, commonFactor(setup)));
  // In a vessel's own goal, the step below 0 stands for "any amount".
  const amounts = { size: capacity, start: start[vessel], goal: wantedOf(setup, vessel) ?? -step };
  const least = { size: 1, start: 0, goal: goal.kind === 'each' ? -step : 0 }[part];
  const most = { size: MOST_CAPACITY, start: capacity, goal: goal.kind === 'each' ? capacity : Infinity }[part];

  function set(amount: number): void {
    if (part === 'size') onEdit(withVessel(setup, vessel, { capacity: amount, drinker }));
    else if (part === 'start') onEdit({ ...setup, start: start.with(vessel, amount) });
    else onEdit(withWanted(setup, vessel, amount < 0 ? null : amount));
  }

  function remove(): void {
    onEdit(withoutVessel(setup, vessel));
    onGone();
  }

  const [lower, higher] = [amounts[part] - step, amounts[part] + step];
  return (
    <>
      <Button
        label={less(words.parts[part])}
        icon="minus"
        iconOnly
        disabled={lower < least}
        onClick={() => set(lower)}
      />
      <Segments
        legend={words.whichAmount}
        values={PARTS}
        value={part}
        labelOf={(option) => (
          <>
            <span className="numeral" aria-live="polite">
              {amounts[option] < 0 ? '?' : formatAmount(amounts[option])}
            </span>
            <span>{words.parts[option]}</span>
          </>
        )}
        onChange={setPart}
      />
      <Button
        label={more(words.parts[part])}
        icon="plus"
        iconOnly
        disabled={higher > most}
        onClick={() => set(higher)}
      />
      <Switch
        label={words.drinker}
        on={drinker}
        onChange={(on) => onEdit(withVessel(setup, vessel, { capacity, drinker: on }))}
      />
      <Button label={words.remove} icon="close" disabled={vessels.length === FEWEST_VESSELS} onClick={remove} />
    </>
  );
}
