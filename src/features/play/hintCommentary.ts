import { bestMoves } from '../../core/answer';
import type { Language } from '../../core/language';
import type { Narrator } from '../../core/narrator';
import { type Position, sameMove } from '../../core/puzzle';
import { sentences } from '../../i18n/phrases';
import { positionOf } from '../../session/derived';
import type { Session } from '../../session/session';
import type { Hint } from '../../session/state';
import { MESSAGE_WORDS } from './messageWords';

export function hintCommentary({ state, policy }: Session, narrator: Narrator, language: Language): string {
  const words = MESSAGE_WORDS[language];
  const { hint } = state;
  const position = positionOf(state);
  if (!hint) return '';
  if (hint.kind === 'why') return reason(position, hint, narrator, language);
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

/** The rule behind the move, else what another would jam, else its stage, else what the others would cost. */
function reason(
  position: Position,
  { move, advice, insight }: Hint & { kind: 'why' },
  narrator: Narrator,
  language: Language,
): string {
  const words = MESSAGE_WORDS[language];
  const others = advice.moves.filter((rated) => !sameMove(rated.move, move));
  const dead = others.filter(({ cost }) => cost === 'dead');
  const isForced = others.length > 0 && dead.length === others.length;
  if (insight.kind === 'rule') return narrator.because(position, insight.rule, insight.line, isForced);
  const jam = dead.map((rated) => narrator.jam(position, rated.move)).find(Boolean);
  if (jam) return jam;
  if (advice.distance === 1) return words.whyFinishes;
  if (others.length === 0) return words.whyOnly;
  if (insight.kind === 'stage') return words.whyStage(narrator.milestone(insight.settles));

  const costs = others.flatMap(({ cost }) => (typeof cost === 'number' && cost > 0 ? cost : []));
  const worse = others.filter(({ cost }) => cost === 'worse').length;
  const ties = others.filter(({ cost }) => cost === 0).length;
  if (ties === others.length) return words.whyEqual;
  return sentences(
    language,
    costs.length > 0 && words.whyCosts(costs.length, Math.min(...costs), Math.max(...costs)),
    worse > 0 && words.whyWorse(worse),
    dead.length > 0 && words.whyDead(dead.length),
    ties > 0 && words.whyTies(ties),
  );
}
