import type { ReactNode } from 'react';
import { hasUnwrittenWork, progress, useSaved, useSetting } from '../../save/progress';
import { Button } from '../../ui/Button';
import { useWords } from '../../ui/preferences';
import { downloadProgress } from '../downloadProgress';
import { persistStorage, useInstallOffer } from '../safekeeping';
import { SHELL_WORDS } from '../words';
import { SETTINGS_WORDS } from './words';

/** Once there is progress to lose, and until it is answered: the offer to install the game or keep a copy. */
export function Safekeeping(): ReactNode {
  const words = useWords(SETTINGS_WORDS);
  const shellWords = useWords(SHELL_WORDS);
  const hasWins = useSaved((save) => save.names('best').length > 0 && !hasUnwrittenWork());
  const isAnswered = useSetting('safekeeping');
  const offer = useInstallOffer((state) => state.offer);
  if (!hasWins || isAnswered) return null;

  const answer = (action?: () => unknown) => (): void => {
    if (action) persistStorage();
    action?.();
    progress.set('setting', 'safekeeping', true);
  };
  return (
    <section className="card stack" aria-label={words.progress}>
      <p>{words.mayBeCleared}</p>
      <div className="row">
        {offer && <Button label={words.install} tone="accent" onClick={answer(() => offer.prompt())} />}
        <Button label={shellWords.saveCopy} tone="accent" onClick={answer(downloadProgress)} />
        <Button label={shellWords.dismiss} tone="quiet" onClick={answer()} />
      </div>
    </section>
  );
}
