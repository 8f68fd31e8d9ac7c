import { type ReactNode, useEffect, useEffectEvent, useMemo } from 'react';
import type { Answer } from '../../core/answer';
import type { Marks } from '../../core/marks';
import { formatMove } from '../../core/moves';
import type { Move, Spot } from '../../core/puzzle';
import { useSetting } from '../../save/progress';
import { usePlay, usePosition, useSession } from '../../session/context';
import { answerOf, coachingOf, hintedMove, lineOf, reviewOf } from '../../session/derived';
import { choose, drag } from '../../session/moving';
import { aimOf, tellingOf } from '../../session/plan';
import type { SessionState } from '../../session/state';
import { LevelSetting } from '../../shell/LevelSetting';
import { useNarrator, useView } from '../../shell/usePuzzle';
import type { Arrow } from '../../ui/board/Arrows';
import { Board, type Controls } from '../../ui/board/Board';
import { useWords } from '../../ui/preferences';
import { playSound, WIN_SOUND } from '../../ui/sound';
import { UI_WORDS } from '../../ui/words';
import { marksOf } from './story/marks';
import { tutorialStep } from './tutorial';

function optimalOf(answer: Answer | null): string | number | undefined {
  if (answer?.kind === 'solvable') return answer.optimal;
  return answer ? { impossible: 'impossible', tooLarge: 'unknown' }[answer.kind] : undefined;
}

/** The hinted move. In a review: the move that was made, or a better one once the player asks for it. */
function arrowOf(state: SessionState): Arrow | null {
  const { mode } = state;
  const hint = hintedMove(state);
  if (hint) return { move: hint, tone: 'hint' };
  const review = mode.kind === 'quiz' && mode.found ? null : reviewOf(state);
  const made = review?.moves.at(review.step);
  if (!review || !made) return null;
  if (review.better) return review.better.made > 0 ? null : { move: review.better.story.moves[0], tone: 'best' };
  return { move: made, tone: review.mistakes.has(review.step) ? 'mistake' : 'best' };
}

interface Props {
  readonly speed?: number;
  readonly boldness?: number;
  /** A move, or a spot, that a lesson points out. Neither counts as a hint. */
  readonly arrow?: Move;
  readonly beckon?: Spot;
  /** A lesson's own marks, in place of a story's. */
  readonly marks?: Marks;
  /** Text beside the board calls spots by their numbers, as a hint's, a review's and a pasted route's always do. */
  readonly numbered?: boolean;
}

/** Joins a board to the session around it. It fills whatever element it is put in. */
export function GameBoard({ speed = 1, boldness, arrow, beckon, marks, numbered }: Props): ReactNode {
  const session = useSession();
  const { puzzle, lastStep, selected, message } = usePlay(({ puzzle, lastStep, selected, message }) => ({
    puzzle,
    lastStep,
    selected,
    message,
  }));
  const position = usePosition();
  const view = useView(puzzle);
  const narrator = useNarrator(puzzle);
  const hint = usePlay(hintedMove);
  const ownArrow = usePlay(arrowOf);
  const costs = usePlay(coachingOf);
  const answer = usePlay(answerOf);
  const step = usePlay((state) => lineOf(state).step);
  const pointsAt = usePlay(() => tutorialStep(session)?.pointsAt);
  const shaken = useMemo(
    () => (message.kind === 'refused' ? { spot: message.refusal.to ?? message.refusal.from } : null),
    [message],
  );

  const telling = usePlay(tellingOf);
  const isReplay = usePlay((state) => state.mode.kind === 'replay');
  const storyMarks = useMemo(() => (telling ? marksOf(telling, isReplay) : undefined), [telling, isReplay]);
  const aim = usePlay(aimOf);
  const isNamingSpots = usePlay(
    (state) => tellingOf(state) !== null || reviewOf(state) !== null || state.timeline.game.standing === 'borrowed',
  );

  const controls: Controls = {
    narrator,
    spots: puzzle.spots,
    onChoose: (spot) => choose(session, spot),
    onDrag: (from, to) => drag(session, from, to),
  };

  const hasSound = useSetting('sound');
  const sound = useEffectEvent(() => {
    if (hasSound) playSound(view.sound);
    if (hasSound && puzzle.isGoal(position)) playSound(WIN_SOUND);
  });
  useEffect(() => {
    if (lastStep && !lastStep.backward) sound();
  }, [lastStep]);

  return (
    <section
      className="game-board"
      aria-label={useWords(UI_WORDS).board}
      tabIndex={-1}
      data-board
      data-puzzle={puzzle.id}
      data-position={puzzle.format(position)}
      data-moves={step}
      data-optimal={session.policy.showsBest ? optimalOf(answer) : undefined}
      data-aim={aim ? puzzle.format(aim) : undefined}
      data-hint={hint ? formatMove(hint) : undefined}
    >
      <LevelSetting puzzle={puzzle}>
        <Board
          {...{ view, puzzle, position, lastStep, selected, shaken, speed, boldness, controls }}
          arrows={arrow ? [{ move: arrow, tone: 'hint' }] : ownArrow ? [ownArrow] : []}
          numbered={numbered || isNamingSpots}
          costs={hint ? undefined : (costs ?? undefined)}
          marks={marks ?? storyMarks}
          beckoning={beckon ?? (hint ? null : pointsAt)}
        />
      </LevelSetting>
    </section>
  );
}
