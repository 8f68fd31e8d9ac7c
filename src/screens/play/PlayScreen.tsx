import { type ReactNode, useState } from 'react';
import type { Puzzle } from '../../core/puzzle';
import { levelAfter, levelOf } from '../../levels';
import { progress } from '../../store/progress';
import { useNewSession } from '../../store/session/context';
import { FREE_PLAY } from '../../store/session/policy';
import { LinkButton } from '../../ui/Button';
import { useWords } from '../../ui/preferences';
import { links } from '../links';
import { usePuzzleTitle } from '../usePuzzle';
import { DailyResult } from './DailyResult';
import { PlayTable } from './PlayTable';
import { useLinkedGame } from './useLinkedGame';
import { PLAY_WORDS } from './words';

interface Props {
  readonly puzzle: Puzzle;
  /** The moves that the address carries, if any. */
  readonly movesText: string;
}

/** A puzzle opened by its own address: the player's own save, and all the help there is. */
export function PlayScreen({ puzzle: given, movesText }: Props): ReactNode {
  const words = useWords(PLAY_WORDS);
  const [puzzle] = useState(given);
  const session = useNewSession({ puzzle, save: progress, policy: FREE_PLAY });
  useLinkedGame(session, movesText);
  const level = levelOf(puzzle.id);
  const next = level && levelAfter(level);
  return (
    <PlayTable
      session={session}
      title={usePuzzleTitle(puzzle)}
      back={{ href: links.home, label: words.back }}
      hasTools
      onward={
        <LinkButton
          href={next ? links.play(next.id) : links.home}
          label={next ? words.next : words.morePuzzles}
          tone="primary"
        />
      }
      afterWin={progress.get('daily', puzzle.id) && <DailyResult />}
    />
  );
}
