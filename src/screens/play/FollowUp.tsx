import type { ReactNode } from 'react';
import { usePlay, useSession } from '../../store/session/context';
import { reopenBest } from '../../store/session/games';
import { askWhy } from '../../store/session/hint';
import { goToStep } from '../../store/session/stepping';
import { Button } from '../../ui/Button';
import { useWords } from '../../ui/preferences';
import { SHELL_WORDS } from '../shell/words';
import { PLAY_WORDS } from './words';

/** A search shorter than this is over before anyone could want to cancel it. */
const LONG_SEARCH = 200_000;

/** The one thing that can be done about the message, if anything. */
export function FollowUp(): ReactNode {
  const words = useWords(PLAY_WORDS);
  const shellWords = useWords(SHELL_WORDS);
  const session = useSession();
  const { puzzle, hint, search, message } = usePlay((state) => state);
  const offer = (label: string, action: () => unknown, disabled = false): ReactNode => (
    <Button key={label} label={label} tone="accent" disabled={disabled} onClick={action} />
  );

  if (hint && 'move' in hint)
    return offer(words.why, () => askWhy(session), hint.kind === 'why' && message.kind === 'hint');
  if (hint) return offer(words.rescue, () => goToStep(session, hint.lastWinnable));
  if (search.kind === 'cancelled' || search.kind === 'failed')
    return offer(shellWords.searchAgain, () => session.solving.start());
  if (search.kind === 'running' && search.searched >= LONG_SEARCH) {
    return (
      <div className="searching">
        <label>
          <span>{shellWords.searching(search.searched)}</span>
          <progress />
        </label>
        <Button label={shellWords.cancel} onClick={() => session.solving.giveUp('cancelled')} />
      </div>
    );
  }
  const hasBestGame = message.kind === 'opened' && session.save.get('best', puzzle.id)?.route;
  return hasBestGame ? offer(words.bestGame, () => reopenBest(session)) : null;
}
