import { type ReactNode, type SyntheticEvent, useId } from 'react';

interface Props {
  readonly label: string;
  readonly help: string;
  readonly blank?: string;
  readonly value: string;
  /** It holds an example, which typing replaces. */
  readonly isExample: boolean;
  /** The id of the message, if that is about this field. */
  readonly faultId: string | null;
  readonly onChange: (value: string) => void;
}

export function TextField({ label, help, blank, value, isExample, faultId, onChange }: Props): ReactNode {
  const id = useId();
  const selectExample = ({ currentTarget }: SyntheticEvent<HTMLInputElement>): void => {
    if (isExample) currentTarget.select();
  };
  return (
    <div className="text-field">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        className="field"
        aria-describedby={faultId ?? `${id}help`}
        // A field that is merely still empty has done nothing wrong.
        aria-invalid={faultId !== null && value !== ''}
        placeholder={blank}
        enterKeyHint="go"
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        value={value}
        onFocus={selectExample}
        onClick={selectExample}
        onChange={(event) => onChange(event.target.value)}
      />
      <p id={`${id}help`} className="soft">
        {help}
      </p>
    </div>
  );
}
