import type { ReactNode } from 'react';

interface Props {
  readonly label: string;
  readonly on: boolean;
  readonly onChange: (on: boolean) => void;
}

export function Switch({ label, on, onChange }: Props): ReactNode {
  return (
    <label className="switch">
      <input type="checkbox" role="switch" checked={on} aria-checked={on} onChange={() => onChange(!on)} />
      <span className="switch-track" />
      {label}
    </label>
  );
}
