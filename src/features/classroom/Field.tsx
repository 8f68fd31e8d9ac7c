import { type ComponentProps, type ReactNode, useId } from 'react';

interface Labelled {
  readonly label: string;
  readonly onText?: (text: string) => void;
}

/** A line of text with its label above it. What is typed sets its direction, so that Arabic runs from the right. */
export function Field({ label, onText, ...input }: Labelled & ComponentProps<'input'>): ReactNode {
  return (
    <label className="labelled">
      <span>{label}</span>
      <input
        className="field"
        dir="auto"
        autoComplete="off"
        onChange={({ target }) => onText?.(target.value)}
        {...input}
      />
    </label>
  );
}

/** The same for several lines. Inside its label, the text would count as a part of that label. */
export function TextArea({ label, onText, ...area }: Labelled & ComponentProps<'textarea'>): ReactNode {
  const id = useId();
  return (
    <div className="labelled">
      <label htmlFor={id}>{label}</label>
      <textarea
        id={id}
        className="field"
        dir="auto"
        rows={3}
        onChange={({ target }) => onText?.(target.value)}
        {...area}
      />
    </div>
  );
}
