// The lesson's place decides what is on the board. What the player does on the board is an event that changes the place.
import { useEffect, useEffectEvent, useLayoutEffect, useMemo, useState } from 'react';
import { bestMoves } from '../../core/answer';
import { movesMade, startsWith } from '../../core/game';
import { type Move, sameMove } from '../../core/puzzle';
import { useSession } from '../../session/context';
import { adviceOf } from '../../session/derived';
import { drag } from '../../session/moving';
import type { Session } from '../../session/session';
import type { SessionState } from '../../session/state';
import { goToStep } from '../../session/stepping';
import type { Played, Reply, Step, Steps } from '../../ui/lesson/step';
import { recall, remember } from '../../ui/visit';
import { setBoard } from '../play/teaching/useLiveBoard';
import { afterMove, afterUndo, intoSecondPart, type Run, repliesUpTo, runLesson } from './runLesson';

/** How long a wrong move stands: time to see it land, and what it did. Its explanation stays after that. */
const WRONG_MOVE_MS = 2000;

interface Place {
  readonly replies: readonly Reply[];
  /** The wrong move last made at this step, and whether it is still on the board. */
  readonly slip?: { readonly move: Played; readonly stands: boolean };
}

export interface Lesson extends Run {
  readonly step: Step;
  /** What is wrong with the move last tried at this step. */
  readonly fault: string | null;
  /** That move has yet to take itself back. */
  readonly isAstray: boolean;
  reply(reply: Reply): void;
  /** Goes to a step of this run, forward or back. */
  goTo(index: number): void;
  /** Goes past the closing step, into the second part. */
  goToMore(): void;
}

/** Sets the board to these moves, acting the change out where it is a single move. */
function bringBoardTo(session: Session, moves: readonly Move[]): void {
  const played = movesMade(session.state.timeline.game);
  const last = moves.at(-1);
  if (startsWith(played, moves)) goToStep(session, moves.length);
  else if (last && moves.length === played.length + 1 && startsWith(moves, played)) drag(session, last.from, last.to);
  else setBoard(session, moves);
}

function isBestAt(state: SessionState, move: Move): boolean {
  const advice = adviceOf(state);
  return advice !== null && bestMoves(advice).some((best) => sameMove(best, move));
}

/** Runs a lesson on the session's board. While `isPaused`, the board is the player's to do anything with. */
export function useLesson(start: () => Steps, isPaused: boolean): Lesson {
  const session = useSession();
  const { id } = session.state.puzzle;
  const [place, setPlace] = useState<Place>(() => ({ replies: recall<Reply[]>('replies', id) ?? [] }));
  useEffect(() => remember('replies', place.replies, id), [place.replies, id]);

  const run = useMemo(() => runLesson(start(), place.replies), [start, place.replies]);
  const { steps, replies, at } = run;
  const step = steps[at];
  const { slip } = place;
  const shown = slip?.stands ? [...step.moves, slip.move] : step.moves;
  const isFree = isPaused || step.kind === 'closing' || (step.kind === 'question' && step.isFree);

  const showPlace = useEffectEvent(() => bringBoardTo(session, shown));
  useLayoutEffect(() => {
    if (!isPaused) showPlace();
  }, [place, at, isPaused]);

  const takeBack = useEffectEvent(() => setPlace({ ...place, slip: slip && { ...slip, stands: false } }));
  useEffect(() => {
    if (!slip?.stands) return;
    const timer = setTimeout(takeBack, WRONG_MOVE_MS);
    return () => clearTimeout(timer);
  }, [slip]);

  const onBoardChange = useEffectEvent((state: SessionState, before: SessionState) => {
    const played = movesMade(state.timeline.game);
    const isAsShown = played.length === shown.length && startsWith(played, shown);
    if (isFree || state.timeline === before.timeline || isAsShown) return;
    if (slip?.stands) return takeBack();
    const next = startsWith(played, shown) && played[shown.length];
    if (!next) return setPlace({ replies: afterUndo(run, played) });
    const move = { from: next.from, to: next.to, isBest: isBestAt(before, next) };
    const judged = afterMove(run, move);
    setPlace({ replies: judged.replies, slip: judged.fault ? { move, stands: true } : undefined });
  });
  useEffect(() => session.store.subscribe(onBoardChange), [session]);

  return {
    ...run,
    step,
    fault: slip ? afterMove(run, slip.move).fault : null,
    isAstray: slip?.stands ?? false,
    reply: (reply) => setPlace({ replies: [...replies.slice(0, at), reply] }),
    goTo: (index) => setPlace({ replies: repliesUpTo(run, index) }),
    goToMore: () => setPlace({ replies: intoSecondPart(run) }),
  };
}
