import './editing.css';
import { type ReactNode, useId } from 'react';

interface Props {
  readonly label: string;
  readonly help: string;
  readonly example: string;
  readonly value: string;
  /** Shown in place of the help. */
  readonly fault: string | null;
  readonly onChange: (value: string) => void;
}

export function TextField({ label, help, example, value, fault, onChange }: Props): ReactNode {
  const id = useId();
  // A field that is merely still empty has done nothing wrong, so it is not shown in red.
  const isWrong = fault !== null && value !== '';
  return (
    <div className="text-field">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        className="field"
        aria-describedby={`${id}note`}
        aria-invalid={isWrong}
        placeholder={example}
        enterKeyHint="go"
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
      <p
        key={String(fault === null)}
        id={`${id}note`}
        role={fault === null ? undefined : 'alert'}
        className={isWrong ? 'fault' : 'soft'}
      >
        {[fault, !isWrong && help].filter(Boolean).join(' ')}
      </p>
    </div>
  );
}
