import type { ReactNode } from 'react';
import type { Move } from '../../core/puzzle';
import { Button } from '../Button';
import { useWords } from '../preferences';
import type { LiveBoard } from './view';
import { HAND_WORDS } from './words';

/** The buttons of an exercise. `next` is the move that the lesson would make. */
export function Steering({ board, next }: { readonly board: LiveBoard; readonly next: Move | undefined }): ReactNode {
  const words = useWords(HAND_WORDS);
  const isAtStart = board.moves.length === 0;
  return (
    <div className="steering">
      <Button label={words.restart} icon="restart" iconOnly disabled={isAtStart} onClick={() => board.show([])} />
      <Button
        label={words.undo}
        icon="undo"
        iconOnly
        disabled={isAtStart}
        onClick={() => board.show(board.moves.slice(0, -1))}
      />
      <Button label={words.next} icon="on" tone="accent" disabled={!next} onClick={() => next && board.play(next)} />
    </div>
  );
}
