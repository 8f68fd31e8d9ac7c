import type { Language } from '../../../core/language';
import { sentences } from '../../../i18n/phrases';
import { answerOf, starsOf } from '../../../session/derived';
import type { Session } from '../../../session/session';
import { RESULT_WORDS } from './words';

export interface Outcome {
  /** The moves against the best, as a heading. */
  readonly length: string;
  /** How it was won, and so why it has the stars that it has. */
  readonly manner: string;
}

/** Puts a won game into words. A policy that hides the best gets nothing that gives it away. */
export function outcomeOf({ state, policy }: Session, language: Language): Outcome {
  const words = RESULT_WORDS[language];
  const { message } = state;
  const { cursor, standing, filled } = state.timeline.game;
  const answer = policy.showsBest ? answerOf(state) : null;
  const best = answer?.kind === 'solvable' ? answer.optimal : null;
  const hadMore = message.kind === 'borrowed' && (message.hadMore || typeof message.rejected === 'string');
  const manners = {
    own: words.praise[((best !== null && starsOf(state)) || 1) - 1],
    helped: words.helped,
    borrowed: words.shared,
  };
  return {
    length:
      best === null ? words.solved(cursor) : cursor === best ? words.shortest(cursor) : words.longer(cursor, best),
    manner: sentences(
      language,
      manners[standing],
      answer?.kind === 'tooLarge' && words.tooLarge,
      hadMore && words.hadMore,
      !!filled?.length && words.filled(filled.length),
    ),
  };
}
