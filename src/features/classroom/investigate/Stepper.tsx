import type { ReactNode } from 'react';
import { Button } from '../../../ui/Button';
import { useWords } from '../../../ui/preferences';
import { STEPPER_WORDS } from '../../../ui/stepWords';

interface Props {
  readonly label: string;
  readonly value: string;
  /** False where the value can go no further. */
  readonly onLess: (() => void) | false;
  readonly onMore: (() => void) | false;
}

const stay = (): void => {};

export function Stepper({ label, value, onLess, onMore }: Props): ReactNode {
  const words = useWords(STEPPER_WORDS);
  return (
    <fieldset className="stepper">
      <legend>{label}</legend>
      <Button label={words.less(label)} icon="minus" iconOnly disabled={!onLess} onClick={onLess || stay} />
      <span className="numeral" aria-live="polite">
        {value}
      </span>
      <Button label={words.more(label)} icon="plus" iconOnly disabled={!onMore} onClick={onMore || stay} />
    </fieldset>
  );
}
