import { type Move, sameMove } from '../core/puzzle';
import { requestAdvice } from './hint';
import { mistakeOf, Visited } from './mistakes';
import { mistakesIn } from './review';
import type { Session } from './session';
import type { Quiz, Review } from './state';

function ask(session: Session, review: Review, step: number, { right, asked }: Pick<Quiz, 'right' | 'asked'>): void {
  const question = { ...review, step, better: null };
  session.show({
    mode: { kind: 'quiz', review: question, found: null, hasMissed: false, right, asked: asked + 1 },
    message: { kind: 'asking' },
  });
}

/** Begins at the mistake that the review is showing, else the next, else the first. */
export function startQuiz(session: Session): void {
  const { mode } = session.state;
  if (mode.kind !== 'review') return;
  const mistakes = mistakesIn(mode);
  const step = mistakes.find((mistake) => mistake >= mode.step) ?? mistakes.at(0);
  if (step !== undefined) ask(session, mode, step, { right: 0, asked: 0 });
}

export function nextMistake({ review }: Quiz): number | undefined {
  return mistakesIn(review).find((step) => step > review.step);
}

/** Asks the next mistake, or after the last gives the result. */
export function continueQuiz(session: Session): void {
  const { mode } = session.state;
  if (mode.kind !== 'quiz') return;
  const step = nextMistake(mode);
  if (step === undefined) endQuiz(session);
  else ask(session, mode.review, step, mode);
}

export function endQuiz(session: Session): void {
  const { mode } = session.state;
  if (mode.kind === 'quiz')
    session.show({
      mode: { ...mode.review, better: null },
      message: { kind: 'quizOver', right: mode.right, asked: mode.asked },
    });
}

/** Any best move is accepted, and played on the board without touching the game. */
export async function tryMove(session: Session, move: Move): Promise<void> {
  const advice = session.state.advice ?? (await requestAdvice(session));
  const { mode } = session.state;
  if (!advice || advice === 'beyond' || mode.kind !== 'quiz') return;
  const cost = advice.moves.find((rated) => sameMove(rated.move, move))?.cost;
  if (cost === undefined) return;
  const { puzzle } = session.state;
  const { moves, step } = mode.review;
  if (cost !== 0) {
    const mistake = mistakeOf(
      puzzle,
      new Visited(puzzle, moves.slice(0, step)),
      { step, move, cost },
      advice.ahead ?? [],
    );
    return session.show({ mode: { ...mode, hasMissed: true }, message: { kind: 'tried', cost, mistake } });
  }
  session.show({
    mode: {
      ...mode,
      review: { ...mode.review, better: null },
      found: move,
      right: mode.right + Number(!mode.hasMissed),
    },
    lastStep: { move, backward: false },
    message: { kind: 'tried', cost },
  });
}
