import type { ReactNode } from 'react';
import { links } from '../../address/links';
import { FAMILY_UI } from '../../families/ui';
import { usePlay, useSession } from '../../session/context';
import { coachingOf } from '../../session/derived';
import { backToEarlierGame, reopenBest } from '../../session/games';
import { askHint, takeWayBack } from '../../session/hint';
import { SHELL_WORDS } from '../../shell/words';
import { Button, LinkButton } from '../../ui/Button';
import { useWords } from '../../ui/preferences';
import { seemsStuck } from './stuck';
import { LessonOffer } from './teaching/LessonOffer';
import { PLAY_WORDS } from './words';

/** A search shorter than this is over before anyone could want to cancel it. */
const LONG_SEARCH = 200_000;

/** What can be done about the message, if anything. `atStart` is the screen's own offer for a game not yet begun. */
export function FollowUp({ atStart }: { readonly atStart?: ReactNode }): ReactNode {
  const words = useWords(PLAY_WORDS);
  const shellWords = useWords(SHELL_WORDS);
  const session = useSession();
  const { hint, search, waiting, message } = usePlay(({ hint, search, waiting, message }) => ({
    hint,
    search,
    waiting,
    message,
  }));
  const isCoachedToDeadEnd = usePlay((state) => coachingOf(state)?.every(({ cost }) => cost === 'dead'));
  const isBorrowed = usePlay((state) => state.timeline.game.standing === 'borrowed');
  const isAtStart = usePlay(({ mode, timeline }) => mode.kind === 'game' && timeline.game.cursor === 0);
  const isStuck = usePlay(() => seemsStuck(session));
  const offer = (label: string, action: () => unknown): ReactNode => (
    <Button key={label} label={label} tone="accent" onClick={action} />
  );
  const progress = (searched: number): ReactNode => (
    <>
      <label className="searching soft">
        {shellWords.searching(searched)}
        <progress />
      </label>
      <Button label={shellWords.cancel} onClick={() => session.solving.cancel()} />
    </>
  );

  if (search.kind === 'done' && waiting) return progress(waiting);
  if (hint && hint.kind !== 'move')
    return (
      <>
        {offer(words.rescue, () => takeWayBack(session))}
        <LearnLink />
      </>
    );
  if (isCoachedToDeadEnd) return offer(words.wayBack, () => askHint(session));
  if (message.kind === 'tookOver' && message.leftGame && !isBorrowed)
    return offer(words.myGame, () => backToEarlierGame(session));
  if (isStuck) return <LearnLink />;
  if (search.kind === 'cancelled' || search.kind === 'failed')
    return offer(shellWords.searchAgain, () => session.solving.start());
  if (search.kind === 'running' && search.searched >= LONG_SEARCH) return progress(search.searched);
  const hasBest = message.kind === 'opened' && session.save.get('best', session.state.puzzle.id)?.route;
  return (
    isAtStart && (
      <>
        {atStart}
        {hasBest ? offer(words.bestGame, () => reopenBest(session)) : <LessonOffer />}
      </>
    )
  );
}

/** Leads to the puzzle's lesson, where its family has lessons and the policy allows them. */
export function LearnLink(): ReactNode {
  const { learn } = useWords(PLAY_WORDS);
  const session = useSession();
  const { id, family } = session.state.puzzle;
  if (!session.offers('explorer') || !FAMILY_UI[family].lessons) return null;
  return <LinkButton href={links.explore(id, 'hand')} label={learn} icon="learn" tone="quiet" />;
}
