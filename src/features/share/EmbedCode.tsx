import type { ReactNode } from 'react';
import { absolute } from '../../shell/absolute';
import { CopyButton } from '../../ui/CopyButton';
import { useWords } from '../../ui/preferences';
import { SHARE_WORDS } from './words';

/** `path` is a puzzle's id, with moves or without. */
export function EmbedCode({ path }: { readonly path: string }): ReactNode {
  const words = useWords(SHARE_WORDS);
  const frame = Object.assign(document.createElement('iframe'), { title: document.title, width: '640', height: '460' });
  frame.setAttribute('src', absolute(`#/embed/${path}`));
  frame.setAttribute('loading', 'lazy');
  // The page's content security policy refuses a style that is set as an attribute.
  frame.style.cssText = 'max-width: 100%; border: 0';
  return (
    <details className="embed-code">
      <summary>{words.embed}</summary>
      <div className="stack">
        <textarea className="field" readOnly rows={3} aria-label={words.embedCode} value={frame.outerHTML} />
        <div className="row">
          <CopyButton label={words.copyEmbed} text={frame.outerHTML} />
        </div>
      </div>
    </details>
  );
}
