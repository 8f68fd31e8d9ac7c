import './bare.css';
import type { ReactNode } from 'react';
import { canUndo } from '../../core/timeline';
import { usePlay, useSession } from '../../session/context';
import { restart, undo } from '../../session/games';
import { useNarrator } from '../../shell/usePuzzle';
import { Button } from '../../ui/Button';
import { useWords } from '../../ui/preferences';
import { GameBoard } from '../play/GameBoard';
import { Result } from '../play/result/Result';
import { Score } from '../play/Score';
import { Status } from '../play/Status';
import { useShortcuts } from '../play/useShortcuts';
import { PLAY_WORDS } from '../play/words';

interface Props {
  readonly className: 'embed' | 'on-wall';
  /** Further buttons. */
  readonly children: ReactNode;
}

/** A board that fills the window, with its goal, its rules and little else. */
export function BareTable({ className, children }: Props): ReactNode {
  const words = useWords(PLAY_WORDS);
  const session = useSession();
  const narrator = useNarrator(session.state.puzzle);
  const timeline = usePlay((state) => state.timeline);
  useShortcuts();
  return (
    <main className={`bare ${className}`}>
      <h1>{narrator.goal}</h1>
      <Score isPlain />
      <GameBoard boldness={className === 'on-wall' ? 1.6 : 1} />
      <Status />
      <Result />
      <div className="bare-controls">
        <Button label={words.undo} icon="undo" iconOnly disabled={!canUndo(timeline)} onClick={() => undo(session)} />
        <Button label={words.restart} icon="restart" iconOnly onClick={() => restart(session)} />
        {children}
      </div>
    </main>
  );
}
