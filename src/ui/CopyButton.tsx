import { type ReactNode, useState } from 'react';
import { Button } from './Button';
import { useWords } from './preferences';
import { UI_WORDS } from './words';

interface Props {
  readonly label: string;
  readonly text: string;
}

/** The older way to copy, which is the only one that a page on plain HTTP has. */
function copyByCommand(text: string): boolean {
  function fill(event: ClipboardEvent): void {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  }
  document.addEventListener('copy', fill);
  const isCopied = document.execCommand('copy');
  document.removeEventListener('copy', fill);
  return isCopied;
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
      setOutcome({ text, copied: copyByCommand(text) });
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
