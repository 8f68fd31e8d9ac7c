import { costsAlong } from '../../../core/answer';
import type { Language } from '../../../core/language';
import type { Narrator } from '../../../core/narrator';
import { sum } from '../../../core/numbers';
import { sentences } from '../../../i18n/phrases';
import { positionOf } from '../../../session/derived';
import type { Quiz, Review, SessionState } from '../../../session/state';
import { explanationOf } from './explanation';
import { REVIEW_WORDS } from './words';

export function summary({ distances }: Review, language: Language): string {
  const words = REVIEW_WORDS[language];
  const costs = costsAlong(distances);
  const losses = costs.flatMap((cost) => (typeof cost === 'number' && cost > 0 ? cost : []));
  const fatal = costs.indexOf('dead');
  return sentences(
    language,
    !costs.some(Boolean) && words.flawless,
    losses.length > 0 && words.lost(sum(losses), losses.length),
    fatal >= 0 && words.died(fatal + 1),
  );
}

/** The text under the board during a review or its quiz. `told` is the latest message, such as a refusal, in words. */
export function reviewCommentary(state: SessionState, told: string, language: Language): string {
  const { mode, message } = state;
  if (mode.kind === 'quiz') return question(state, mode, told, language);
  if (mode.kind !== 'review' || mode.better || told) return told;
  if (message.kind === 'quizOver') return REVIEW_WORDS[language].quizOver(message.right, message.asked);
  if (mode.step === mode.moves.length) return summary(mode, language);
  const isOneOfMany = message.kind === 'reviewOpened' && mode.mistakes.size > 1;
  return sentences(
    language,
    isOneOfMany && REVIEW_WORDS[language].worst(mode.mistakes.size),
    verdictOn(mode, mode.step, language),
  );
}

/** What the move after `step` others did, and why. */
export function verdictOn({ distances, mistakes }: Review, step: number, language: Language): string {
  const words = REVIEW_WORDS[language];
  const [cost] = costsAlong(distances.slice(step, step + 2));
  const mistake = mistakes.get(step);
  return sentences(
    language,
    words.verdict(step + 1, cost),
    mistake && explanationOf(mistake, cost, distances[step], language),
  );
}

/** The move that the arrow shows, for the ear. */
export function reviewedMove(state: SessionState, narrator: Narrator, language: Language): string {
  const { mode, message } = state;
  const move = mode.kind === 'review' && message.kind !== 'quizOver' && mode.moves.at(mode.step);
  return move ? REVIEW_WORDS[language].played(narrator.proposal(positionOf(state), move)) : '';
}

/** A wrong answer is explained, and the question stands until it is answered. */
function question({ message }: SessionState, { review, found }: Quiz, told: string, language: Language): string {
  const words = REVIEW_WORDS[language];
  if (found) return words.right;
  if (message.kind === 'tried' && message.mistake) {
    const why = explanationOf(message.mistake, message.cost, review.distances[review.step], language);
    return sentences(language, words.wrong(message.cost), why, words.tryAnother);
  }
  return sentences(language, !review.better && words.ask(review.step + 1), message.kind !== 'putDown' && told);
}
