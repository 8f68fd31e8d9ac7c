import { type ReactNode, useId } from 'react';

interface Props<Value> {
  readonly legend: string;
  readonly showLegend?: boolean;
  readonly values: readonly Value[];
  readonly value: Value;
  readonly labelOf: (value: Value) => ReactNode;
  readonly onChange: (value: Value) => void;
}

/** One choice among a few, as radio buttons. */
export function Segments<Value extends string | number>(props: Props<Value>): ReactNode {
  const { legend, showLegend, values, value, labelOf, onChange } = props;
  const name = useId();
  return (
    <fieldset className="segments">
      <legend className={showLegend ? undefined : 'spoken'}>{legend}</legend>
      <div>
        {values.map((option) => (
          <label key={option} className="segment">
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {labelOf(option)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
