import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useStore } from 'zustand';
import { links } from '../../address/links';
import type { BoardAddress } from '../../address/route';
import { familyOf } from '../../families';
import { CHAPTERS, FEATURED, levelAfter, levelOf } from '../../levels';
import { progress, useSaved } from '../../save/progress';
import { useNewSession } from '../../session/context';
import { isWon } from '../../session/derived';
import { FREE_PLAY } from '../../session/policy';
import { SafetyNet } from '../../shell/SafetyNet';
import { usePuzzleTitle } from '../../shell/usePuzzle';
import { LinkButton } from '../../ui/Button';
import { usePreferences, useWords } from '../../ui/preferences';
import { LearnLink } from './FollowUp';
import { PlayTable } from './PlayTable';
import { useLessonOffer, useSavingOffer } from './teaching/LessonOffer';
import { useLinkedGame } from './useLinkedGame';
import { PLAY_WORDS } from './words';

const Another = lazy(() => import('../endless/Another'));

/** A puzzle opened by its own address: the player's own save, and all the help there is. */
export default function PlayScreen({ puzzle: given, movesText }: BoardAddress): ReactNode {
  const words = useWords(PLAY_WORDS);
  const { language } = usePreferences();
  const [puzzle] = useState(given);
  const session = useNewSession({ puzzle, save: progress, policy: FREE_PLAY });
  useLinkedGame(session, movesText);
  const level = levelOf(puzzle.id);
  const finished = useFinishedChapter(puzzle.id);

  const isOwnWin = useStore(session.store, (state) => isWon(state) && state.timeline.game.standing === 'own');
  const hasLesson = useLessonOffer(session) !== null;
  const saving = useSavingOffer(session);

  function occasion(): string | undefined {
    if (finished !== null) return words.chapterDone(finished + 1);
    return isOwnWin && level === FEATURED[0] ? words.classicSolved : undefined;
  }

  function onward(): ReactNode {
    const link = (href: string, label: string): ReactNode => <LinkButton href={href} label={label} tone="primary" />;
    const chapter = finished !== null && CHAPTERS.at(finished + 1);
    if (chapter) return link(links.play(chapter.levels[0].id), words.nextChapter(chapter.caption[language][0]));
    const next = level && finished === null && levelAfter(level);
    if (next) return link(links.play(next.id), words.next);
    const home = link(links.home, words.morePuzzles);
    if (level || !familyOf(puzzle).recipes) return home;
    return (
      <SafetyNet fallback={home}>
        <Suspense>
          <Another like={puzzle.id} />
        </Suspense>
      </SafetyNet>
    );
  }

  function afterWin(): ReactNode {
    if (finished !== null) return <LinkButton href={links.home} label={words.road} icon="picture" tone="quiet" />;
    return hasLesson ? <LearnLink /> : saving && <LinkButton {...saving} icon="learn" tone="quiet" />;
  }

  return (
    <PlayTable
      session={session}
      title={usePuzzleTitle(puzzle)}
      back={{ href: links.home, label: words.back }}
      hasTools
      occasion={occasion()}
      onward={onward()}
      afterWin={afterWin()}
    />
  );
}

/** The index of the puzzle's chapter, if the last of its levels has been won since this screen opened. */
function useFinishedChapter(id: string): number | null {
  const index = CHAPTERS.findIndex(({ levels }) => levels.some((level) => level.id === id));
  const isFinished = useSaved((save) => index >= 0 && CHAPTERS[index].levels.every(({ id }) => save.get('best', id)));
  const [wasFinished] = useState(isFinished);
  return isFinished && !wasFinished ? index : null;
}
