import { type ReactNode, useState } from 'react';
import { Button } from './Button';
import { useWords } from './preferences';
import { UI_WORDS } from './words';

interface Props {
  readonly label: string;
  readonly text: string;
}

/** Where the browser will not copy, the text is shown for the player to copy. */
export function CopyButton({ label, text }: Props): ReactNode {
  const words = useWords(UI_WORDS);
  const [outcome, setOutcome] = useState<{ text: string; copied: boolean } | null>(null);
  const copied = outcome?.text === text ? outcome.copied : null;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome({ text, copied: true });
    } catch {
      setOutcome({ text, copied: false });
    }
  }

  return (
    <>
      <Button label={label} icon={copied ? 'check' : 'copy'} tone="accent" onClick={copy} />
      <span aria-live="polite" className="soft">
        {copied !== null && (copied ? words.copied : words.copyFailed)}
      </span>
      {copied === false && <textarea className="field" readOnly aria-label={label} value={text} />}
    </>
  );
}
