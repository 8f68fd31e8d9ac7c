import { bestMoves } from '../../core/answer';
import type { Language } from '../../core/language';
import type { Narrator } from '../../core/narrator';
import { sentences } from '../../i18n/phrases';
import { positionOf } from '../../session/derived';
import type { Session } from '../../session/session';
import type { Hint } from '../../session/state';
import { MESSAGE_WORDS } from './messageWords';
import { hintReason } from './teaching/hintReason';

export function hintCommentary({ state, policy }: Session, narrator: Narrator, language: Language): string {
  const words = MESSAGE_WORDS[language];
  const { hint } = state;
  const position = positionOf(state);
  if (!hint) return '';
  if (hint.kind === 'why')
    return hintReason(state.puzzle, position, hint.move, { ...hint.advice, insight: hint.insight }, language);
  if (hint.kind === 'idea') return idea(hint, narrator, language);
  if (hint.kind !== 'move') return sentences(language, words[hint.kind], words.lastWinnable(hint.lastWinnable));
  const { move, advice } = hint;
  return sentences(
    language,
    words.hint(narrator.proposal(position, move)),
    policy.showsBest && words.toGo(advice.distance ?? 0),
  );
}

/** The rule, else the stage, else how many of the moves are worth finding. */
function idea({ advice, insight }: Hint & { kind: 'idea' }, narrator: Narrator, language: Language): string {
  const words = MESSAGE_WORDS[language];
  if (advice.distance === 1) return words.ideaFinish;
  if (insight.kind === 'rule') return narrator.idea(insight.rule);
  if (insight.kind === 'stage') return words.ideaStage(narrator.milestone(insight.settles));
  return words.ideaNone(bestMoves(advice).length, advice.moves.length);
}
