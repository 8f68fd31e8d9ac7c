import { type ReactNode, useState } from 'react';
import { dictionary } from '../i18n/dictionary';
import { Button } from './Button';
import { useWords } from './preferences';

const REFUSAL = dictionary({
  en: 'The browser will not send from here. Copy it instead.',
  ja: 'ここからは送れません。コピーして使ってください。',
  zh: '浏览器不允许从这里发送，请改用复制。',
});

/** Opens the system's share sheet, where there is one. In another site's frame the browser may refuse. */
export function SendButton({ label, what }: { readonly label: string; readonly what: ShareData }): ReactNode {
  const refusal = useWords(REFUSAL);
  const [isRefused, setRefused] = useState(false);
  if (!('share' in navigator)) return null;
  if (isRefused) return <p role="alert">{refusal}</p>;
  // These two errors mean only that the player has closed the sheet, or that it is open already.
  const send = (): unknown =>
    navigator.share(what).catch(({ name }) => setRefused(!/^(Abort|InvalidState)Error/.test(name)));
  return <Button label={label} icon="share" tone="primary" onClick={send} />;
}
