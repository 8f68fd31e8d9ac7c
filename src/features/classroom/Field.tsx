import { type ComponentProps, type FormEvent, type ReactNode, useId, useState } from 'react';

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

/** The same for several lines. It stands outside its label, where its text would be read as a part of the label. */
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

/** Says what is wrong, if anything is. */
export function Alert({ text }: { readonly text: string | false | null | undefined }): ReactNode {
  if (!text) return null;
  return (
    <p role="alert" className="fault">
      {text}
    </p>
  );
}

interface QuestionProps extends Labelled, Pick<ComponentProps<'input'>, 'maxLength' | 'inputMode'> {
  readonly button: string;
  readonly initial?: string;
  /** Returns the reason if it refuses the answer. */
  readonly onAnswer: (text: string) => string | undefined;
}

/** A form of one field and one button. */
export function Question({ button, initial = '', onAnswer, ...field }: QuestionProps): ReactNode {
  const [text, setText] = useState(initial);
  const [refusal, setRefusal] = useState<string>();
  function submit(event: FormEvent): void {
    event.preventDefault();
    setRefusal(onAnswer(text));
  }
  return (
    <form className="row field-row" onSubmit={submit}>
      <Field {...field} value={text} onText={setText} />
      <button type="submit" className="button accent">
        {button}
      </button>
      <Alert text={refusal} />
    </form>
  );
}
