import type { ReactNode } from 'react';
import { type Notice, useNotices } from '../save/progress';
import { Button } from '../ui/Button';
import { useWords } from '../ui/preferences';
import { applyUpdate } from './offline';
import { ReloadQuestion } from './ReloadQuestion';
import { reloadSafely } from './reload';
import { SHELL_WORDS } from './words';

/** Trouble with saving or loading, and the offer of an update. They stand above the page, and cover nothing. */
export function Notices(): ReactNode {
  const words = useWords(SHELL_WORDS);
  const isShown = useNotices();
  const shown = (Object.keys(isShown) as Notice[]).filter((notice) => isShown[notice]);
  const notices = shown.map((notice) => {
    const dismiss = (): void => useNotices.setState({ [notice]: false });
    return (
      <div key={notice} className="notice" role="alert">
        <p>{words.notices[notice]}</p>
        {notice === 'cannotLoad' && <Button label={words.reload} tone="accent" onClick={() => reloadSafely()} />}
        {notice === 'update' && <Button label={words.update} tone="accent" onClick={() => reloadSafely(applyUpdate)} />}
        <Button label={words.dismiss} icon="close" iconOnly tone="quiet" onClick={dismiss} />
      </div>
    );
  });
  return (
    <>
      {notices}
      <ReloadQuestion />
    </>
  );
}
