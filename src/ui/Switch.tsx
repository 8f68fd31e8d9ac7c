import type { ReactNode } from 'react';
import { ignoreSecondTap } from './doubleTap';

interface Props {
  readonly label: string;
  readonly on: boolean;
  readonly onChange: (on: boolean) => void;
}

export function Switch({ label, on, onChange }: Props): ReactNode {
  return (
    <label className="switch">
      <input
        type="checkbox"
        role="switch"
        checked={on}
        aria-checked={on}
        onChange={({ target }) => {
          ignoreSecondTap(target.parentElement);
          onChange(!on);
        }}
      />
      <span className="switch-track" />
      {label}
    </label>
  );
}
