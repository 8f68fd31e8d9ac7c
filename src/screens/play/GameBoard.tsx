import { type ReactNode, useEffect, useEffectEvent, useMemo } from 'react';
import { type Answer, bestMoves } from '../../core/answer';
import { formatMove } from '../../core/moves';
import { sameMove } from '../../core/puzzle';
import { choose, drag } from '../../store/play/moving';
import { takeHelp } from '../../store/play/session';
import { hintedMove, isWon, movesShown, type PlayState, usePlay } from '../../store/play/state';
import { useSetting } from '../../store/progress';
import type { Arrow } from '../../ui/board/Arrows';
import { Board } from '../../ui/board/Board';
import { useWords } from '../../ui/preferences';
import { playSound } from '../../ui/sound';
import { UI_WORDS } from '../../ui/words';
import { useNarrator, useView } from '../usePuzzle';
import { lessonOf } from './lesson';
import { Result } from './Result';
import { useCoaching } from './useCoaching';
import { PLAY_WORDS } from './words';

function optimalOf(answer: Answer | null): string | number | undefined {
  if (answer?.kind === 'solvable') return answer.optimal;
  return answer ? { impossible: 'impossible', tooLarge: 'unknown' }[answer.kind] : undefined;
}

function arrowsOf(state: PlayState): Arrow[] {
  const { aside, advice } = state;
  const hint = hintedMove(state);
  if (hint) return [{ move: hint, tone: 'hint' }];
  const made = aside?.kind === 'review' && aside.quiz !== 'found' && aside.moves.at(aside.step);
  if (!made || !advice) return [];
  const best = bestMoves(advice);
  if (best.some((move) => sameMove(move, made))) return [{ move: made, tone: 'best' }];
  const better = aside.quiz ? [] : best.map((move): Arrow => ({ move, tone: 'best' }));
  return [{ move: made, tone: 'mistake' }, ...better];
}

/** Joins the board to the game in the store. */
export function GameBoard({ speed }: { readonly speed: number }): ReactNode {
  const state = usePlay();
  const { puzzle, position, lastStep, selected, news, game, aside } = state;
  const view = useView(puzzle);
  const narrator = useNarrator(puzzle);
  const { standings } = useWords(PLAY_WORDS);
  const coaching = useCoaching();
  const hint = hintedMove(state);
  const shaken = useMemo(
    () => (news.kind === 'refused' ? { spot: news.refusal.to ?? news.refusal.from } : null),
    [news],
  );

  const isBeingHelped = coaching !== null && game.standing === 'own';
  useEffect(() => {
    if (isBeingHelped) takeHelp();
  }, [isBeingHelped]);

  const hasSound = useSetting('sound');
  const sound = useEffectEvent(() => {
    if (hasSound) playSound(view.sound);
    if (hasSound && puzzle.isGoal(position)) playSound('win');
  });
  useEffect(() => {
    if (lastStep && !lastStep.backward) sound();
  }, [lastStep]);

  return (
    <div className="play-board">
      <section
        aria-label={useWords(UI_WORDS).board}
        data-board
        data-position={puzzle.format(position)}
        data-moves={movesShown(state)}
        data-optimal={optimalOf(state.answer)}
        data-hint={hint ? formatMove(hint) : undefined}
      >
        <Board
          {...{ view, puzzle, position, lastStep, selected, shaken, speed }}
          controls={{ narrator, spots: puzzle.spots, onChoose: choose, onDrag: drag }}
          arrows={arrowsOf(state)}
          costs={hint ? [] : coaching?.moves}
          beckoning={hint ? null : lessonOf(state)?.pointsAt}
        />
      </section>
      {game.standing !== 'own' && <span className="standing">{standings[game.standing]}</span>}
      {!aside && isWon(state) && <Result />}
    </div>
  );
}
