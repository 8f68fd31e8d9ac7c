import { type ReactNode, useState } from 'react';
import { Button } from './Button';
import { useWords } from './preferences';
import { UI_WORDS } from './words';

interface Props {
  readonly label: string;
  readonly text: string;
  /** The same content, for programs that take formatting. One copy holds both. */
  readonly html?: string;
  readonly price?: string;
  readonly onCopy?: () => void;
}

/** The older way to copy, which is the only one that a page on plain HTTP has. */
function copyByCommand(forms: Record<string, string>): boolean {
  function fill(event: ClipboardEvent): void {
    for (const [type, content] of Object.entries(forms)) event.clipboardData?.setData(type, content);
    event.preventDefault();
  }
  // Safari before 18.4 copies only while something is selected, and nothing behind an open dialog can be.
  const selected = Object.assign(document.createElement('span'), { className: 'spoken', textContent: '.' });
  ([...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body).append(selected);
  getSelection()?.selectAllChildren(selected);
  document.addEventListener('copy', fill);
  const isCopied = document.execCommand('copy');
  selected.remove();
  document.removeEventListener('copy', fill);
  return isCopied;
}

/** Where the browser will not copy, the text is shown for the player to copy. */
export function CopyButton({ label, text, html, price, onCopy }: Props): ReactNode {
  const words = useWords(UI_WORDS);
  const [outcome, setOutcome] = useState<{ text: string; copied: boolean } | null>(null);
  const copied = outcome?.text === text ? outcome.copied : null;

  async function copy(): Promise<void> {
    onCopy?.();
    const forms = { 'text/plain': text, ...(html && { 'text/html': html }) };
    const blobs = Object.entries(forms).map(([type, content]) => [type, new Blob([content], { type })]);
    try {
      if (html) await navigator.clipboard.write([new ClipboardItem(Object.fromEntries(blobs))]);
      else await navigator.clipboard.writeText(text);
      setOutcome({ text, copied: true });
    } catch {
      setOutcome({ text, copied: copyByCommand(forms) });
    }
  }

  return (
    <>
      <Button label={label} icon={copied ? 'check' : 'copy'} tone="accent" price={price} onClick={copy} />
      <span aria-live="polite" className="soft">
        {copied !== null && (copied ? words.copied : words.copyFailed)}
      </span>
      {copied === false && <textarea className="field" readOnly aria-label={label} value={text} />}
    </>
  );
}
