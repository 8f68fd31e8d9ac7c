import { useEffect, useEffectEvent, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { bestMoves } from '../../core/answer';
import { movesMade, startsWith } from '../../core/game';
import { type Move, sameMove } from '../../core/puzzle';
import { usePlay, useSession } from '../../session/context';
import { adviceOf } from '../../session/derived';
import { drag } from '../../session/moving';
import type { Session } from '../../session/session';
import { goToStep } from '../../session/stepping';
import type { Reply, Step, Steps } from '../../ui/lesson/step';
import { usePreferences } from '../../ui/preferences';
import { useVisitState } from '../../ui/visit';
import { setBoard } from '../play/teaching/useLiveBoard';
import { type Run, runLesson } from './runLesson';

const ROUTINE_MOVE_MS = 420;
/** A longer stretch of routine moves is not acted out one by one. */
const MOST_ACTED = 30;

export interface Lesson extends Run {
  readonly step: Step;
  /** What is wrong with the move that stands on the board, until it is taken back. */
  readonly fault: string | null;
  readonly isPlayingOn: boolean;
  reply(reply: Reply): void;
  goBack(): void;
  takeBack(): void;
  /** Starts or stops playing the routine moves for the player. */
  playOn(isWanted: boolean): void;
}

/** Sets the board to these moves, acting the change out where it is a single move. */
function bringBoardTo(session: Session, moves: readonly Move[]): void {
  const played = movesMade(session.state.timeline.game);
  const last = moves.at(-1);
  if (startsWith(played, moves)) goToStep(session, moves.length);
  else if (last && moves.length === played.length + 1 && startsWith(moves, played)) drag(session, last.from, last.to);
  else setBoard(session, moves);
}

/** Runs a lesson on the session's board. While `isPaused`, the board is the player's to do anything with. */
export function useLesson(start: () => Steps, isPaused: boolean): Lesson {
  const session = useSession();
  const { tempo } = usePreferences();
  const [given, setGiven] = useVisitState<readonly Reply[]>('replies', []);
  const [wantsPlayOn, playOn] = useState(false);
  const run = useMemo(() => runLesson(start(), given), [start, given]);
  const { steps, replies, at } = run;
  const step = steps[at];
  const played = usePlay((state) => movesMade(state.timeline.game));
  const isFree = isPaused || step.kind === 'closing' || (step.kind === 'question' && step.isFree);

  // A player who moves instead of answering a question goes on to the move that follows it.
  const taskAt = steps.findIndex(({ kind }, index) => index >= at && kind !== 'question');
  const task = steps[taskAt];
  const move = isFree || !startsWith(played, step.moves) ? undefined : played.at(step.moves.length);
  const isJudged = move && task.kind === 'move' && task.moves.length === step.moves.length;
  // The solver advises on the position shown, so its best moves must be noted before the player's move changes that.
  const bestHere = useRef<readonly Move[]>([]);
  const advice = usePlay(adviceOf);
  if (played.length === step.moves.length) bestHere.current = advice ? bestMoves(advice) : [];
  const isBest = Boolean(move && bestHere.current.some((best) => sameMove(best, move)));
  const fault = useMemo(() => (isJudged ? task.faultOf({ ...move, isBest }) : null), [isJudged, task, move, isBest]);

  const shown = useRef<string>(null);
  useLayoutEffect(() => {
    const showing = `${at} ${isPaused}`;
    const isNewStep = shown.current !== showing;
    shown.current = showing;
    if (isNewStep || (move && !isJudged)) {
      if (!isPaused) bringBoardTo(session, step.moves);
    } else if (isJudged && !fault) setGiven([...replies.slice(0, taskAt), { from: move.from, to: move.to, isBest }]);
    else if (!isFree && !startsWith(played, step.moves)) {
      // The player has used Undo or Restart.
      const before = steps.findLastIndex(({ moves }, index) => index < at && startsWith(played, moves));
      if (before < 0) bringBoardTo(session, step.moves);
      else setGiven(replies.slice(0, before));
    }
  });

  const isPlayingOn = wantsPlayOn && !isPaused && !fault && step.kind === 'move' && step.isRoutine;
  const playRoutine = useEffectEvent(() => {
    const end = steps.findIndex((later, index) => index > at && !(later.kind === 'move' && later.isRoutine));
    setGiven(replies.slice(0, tempo === 0 ? end : Math.max(at + 1, end - MOST_ACTED)));
  });
  useEffect(() => {
    if (!isPlayingOn) return playOn(false);
    const timer = setInterval(playRoutine, ROUTINE_MOVE_MS * tempo);
    return () => clearInterval(timer);
  }, [isPlayingOn, tempo]);

  return {
    ...run,
    step,
    fault,
    isPlayingOn,
    reply: (reply) => setGiven([...replies.slice(0, at), reply]),
    goBack: () => setGiven(replies.slice(0, at - 1)),
    takeBack: () => bringBoardTo(session, step.moves),
    playOn,
  };
}
