import type { ReactNode } from 'react';
import { ignoreSecondTap } from './doubleTap';
import { StarLimit } from './StarLimit';

interface Props {
  readonly label: string;
  readonly on: boolean;
  /** Says what switching it on will cost in stars, while it would cost any. */
  readonly price?: string;
  readonly onChange: (on: boolean) => void;
}

export function Switch({ label, on, price, onChange }: Props): ReactNode {
  return (
    <label className="switch">
      <input
        type="checkbox"
        role="switch"
        title={price}
        checked={on}
        aria-checked={on}
        onChange={({ target }) => {
          ignoreSecondTap(target.parentElement);
          onChange(!on);
        }}
      />
      <span className="switch-track" />
      {label}
      {price && <StarLimit />}
    </label>
  );
}
