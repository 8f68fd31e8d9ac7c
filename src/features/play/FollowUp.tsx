import { type ReactNode, useMemo } from 'react';
import { links } from '../../address/links';
import { methodOf } from '../../families';
import { usePlay, useSession } from '../../session/context';
import { answerOf } from '../../session/derived';
import { reopenBest } from '../../session/games';
import { askWhy } from '../../session/hint';
import { goToStep } from '../../session/stepping';
import { useNarrator } from '../../shell/usePuzzle';
import { SHELL_WORDS } from '../../shell/words';
import { Button, LinkButton } from '../../ui/Button';
import { useWords } from '../../ui/preferences';
import { seemsStuck } from './stuck';
import { PLAY_WORDS } from './words';

/** A search shorter than this is over before anyone could want to cancel it. */
const LONG_SEARCH = 200_000;

/** The one thing that can be done about the message, if anything. */
export function FollowUp(): ReactNode {
  const words = useWords(PLAY_WORDS);
  const shellWords = useWords(SHELL_WORDS);
  const session = useSession();
  const { puzzle, hint, search, waiting, message } = usePlay((state) => state);
  const narrator = useNarrator(puzzle);
  const hasMethod = useMemo(() => methodOf(puzzle) !== null, [puzzle]);
  const offer = (label: string, action: () => unknown): ReactNode => (
    <Button key={label} label={label} tone="accent" onClick={action} />
  );

  const lesson = (label: string): ReactNode =>
    session.offers('explorer') && <LinkButton href={links.explore(puzzle.id, 'hand')} label={label} tone="accent" />;

  const progress = (searched: number): ReactNode => (
    <div className="searching">
      <label>
        <span>{shellWords.searching(searched)}</span>
        <progress />
      </label>
      <Button label={shellWords.cancel} onClick={() => session.solving.cancel()} />
    </div>
  );

  if (search.kind === 'done' && waiting) return progress(waiting);
  if (hint?.kind === 'move') return offer(words.why, () => askWhy(session));
  if (hint && 'lastWinnable' in hint) return offer(words.rescue, () => goToStep(session, hint.lastWinnable));
  if (hasMethod && (hint || seemsStuck(session))) return lesson(words.byHand);
  if (answerOf(session.state)?.kind === 'impossible' && narrator.possibilities) return lesson(narrator.possibilities);
  if (search.kind === 'cancelled' || search.kind === 'failed')
    return offer(shellWords.searchAgain, () => session.solving.start());
  if (search.kind === 'running' && search.searched >= LONG_SEARCH) return progress(search.searched);
  const hasBestGame = message.kind === 'opened' && session.save.get('best', puzzle.id)?.route;
  return hasBestGame ? offer(words.bestGame, () => reopenBest(session)) : null;
}
