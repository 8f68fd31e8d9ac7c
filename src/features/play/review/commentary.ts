import { bestMoves, costsAlong } from '../../../core/answer';
import type { Language } from '../../../core/language';
import type { Narrator } from '../../../core/narrator';
import { sum } from '../../../core/numbers';
import { sentences } from '../../../i18n/phrases';
import { adviceOf, positionOf } from '../../../session/derived';
import type { Quiz, Review, SessionState } from '../../../session/state';
import { UI_WORDS } from '../../../ui/words';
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
export function reviewCommentary(state: SessionState, told: string, narrator: Narrator, language: Language): string {
  const { mode, message } = state;
  if (mode.kind === 'quiz') return question(state, mode, told, language);
  if (mode.kind !== 'review' || told) return told;
  if (message.kind === 'quizOver') return REVIEW_WORDS[language].quizOver(message.right, message.asked);
  const isAtEnd = mode.step === mode.moves.length;
  const showsSummary = message.kind === 'reviewOpened' || isAtEnd;
  return sentences(
    language,
    showsSummary && summary(mode, language),
    !isAtEnd && moment(state, mode, narrator, language),
  );
}

/** Quotes the move that the player chose in the position on the board, and a better one if that was asked for. */
function moment(state: SessionState, review: Review, narrator: Narrator, language: Language): string {
  const words = REVIEW_WORDS[language];
  const { step, moves, distances, showsBetter } = review;
  const position = positionOf(state);
  const [cost] = costsAlong(distances.slice(step, step + 2));
  const advice = showsBetter && adviceOf(state);
  const [better] = advice ? bestMoves(advice) : [];
  return sentences(
    language,
    words.chosen(
      step + 1,
      cost === null ? words.beyond : UI_WORDS[language].cost(cost),
      narrator.proposal(position, moves[step]),
    ),
    better && words.better(narrator.proposal(position, better)),
  );
}

/** The question stays, whatever else there is to say, until it is answered. */
function question({ message }: SessionState, { review, found }: Quiz, told: string, language: Language): string {
  const words = REVIEW_WORDS[language];
  if (found) return words.right;
  const miss = message.kind === 'tried' && words.wrong(UI_WORDS[language].cost(message.cost));
  return sentences(language, words.ask(review.step + 1), miss, message.kind !== 'putDown' && told);
}
