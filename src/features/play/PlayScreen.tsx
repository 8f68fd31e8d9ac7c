import { lazy, type ReactNode, Suspense, useState } from 'react';
import { links } from '../../address/links';
import type { BoardAddress } from '../../address/route';
import { familyOf, methodOf } from '../../families';
import { levelAfter, levelOf } from '../../levels';
import { progress } from '../../save/progress';
import { useNewSession } from '../../session/context';
import { FREE_PLAY } from '../../session/policy';
import { SafetyNet } from '../../shell/SafetyNet';
import { usePuzzleTitle } from '../../shell/usePuzzle';
import { LinkButton } from '../../ui/Button';
import { useWords } from '../../ui/preferences';
import { PlayTable } from './PlayTable';
import { useLinkedGame } from './useLinkedGame';
import { PLAY_WORDS } from './words';

const Another = lazy(() => import('../endless/Another'));

/** A puzzle opened by its own address: the player's own save, and all the help there is. */
export default function PlayScreen({ puzzle: given, movesText }: BoardAddress): ReactNode {
  const words = useWords(PLAY_WORDS);
  const [puzzle] = useState(given);
  const { id } = puzzle;
  const session = useNewSession({ puzzle, save: progress, policy: FREE_PLAY });
  useLinkedGame(session, movesText);
  const level = levelOf(id);
  const [offersMethod] = useState(() => level && !progress.get('best', id) && methodOf(puzzle) !== null);

  function onward(): ReactNode {
    const next = level && levelAfter(level);
    if (next) return <LinkButton href={links.play(next.id)} label={words.next} tone="primary" />;
    const home = <LinkButton href={links.home} label={words.morePuzzles} tone="primary" />;
    if (level || !familyOf(puzzle).recipes) return home;
    return (
      <SafetyNet fallback={home}>
        <Suspense>
          <Another like={id} />
        </Suspense>
      </SafetyNet>
    );
  }

  return (
    <PlayTable
      session={session}
      title={usePuzzleTitle(puzzle)}
      back={{ href: links.home, label: words.back }}
      hasTools
      onward={onward()}
      afterWin={
        offersMethod && (
          <LinkButton href={links.explore(id, 'hand')} label={words.byHandBriefly} icon="idea" tone="quiet" />
        )
      }
    />
  );
}
