import type { RatedMove } from '../../core/answer';
import { movesMade } from '../../core/game';
import type { Language } from '../../core/language';
import type { Narrator } from '../../core/narrator';
import { sentences } from '../../i18n/phrases';
import { adviceOf, coachingOf, positionOf } from '../../session/derived';
import { mistakeOf, Visited } from '../../session/mistakes';
import type { Session } from '../../session/session';
import { explanationOf } from './review/explanation';
import { REVIEW_WORDS } from './review/words';

function lossOf({ cost }: RatedMove): number {
  return typeof cost === 'number' ? cost : cost === 'dead' ? Number.MAX_VALUE : 1;
}

/**
 * What the coach says of the piece in hand: its best move, and what is wrong with its worst. A piece that moves as
 * soon as it is touched is never in hand, so there the coach speaks of them all.
 */
export function coachingWords({ state, policy }: Session, narrator: Narrator, language: Language): string {
  const words = REVIEW_WORDS[language];
  const { puzzle, selected, timeline } = state;
  const { ahead, distance = null } = adviceOf(state) ?? {};
  const prices = coachingOf(state)?.filter(({ move }) =>
    selected === null ? puzzle.movesAtOnce : move.from === selected,
  );
  if (!ahead || !prices?.length) return '';
  const position = positionOf(state);
  const best = prices.find(({ cost }) => cost === 0);
  const [worst] = prices.toSorted((one, other) => lossOf(other) - lossOf(one));
  const choice = { ...worst, step: timeline.game.cursor };
  const mistake = worst.cost !== 0 && mistakeOf(puzzle, new Visited(puzzle, movesMade(timeline.game)), choice, ahead);
  return sentences(
    language,
    best && selected !== null && words.good(narrator.proposal(position, best.move)),
    mistake && words.bad(narrator.proposal(position, worst.move)),
    mistake && explanationOf(mistake, worst.cost, policy.showsBest ? distance : null, language),
  );
}
