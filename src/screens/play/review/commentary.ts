import { bestMoves, costOf } from '../../../core/answer';
import type { Narrator } from '../../../core/narrator';
import type { Language } from '../../../i18n/language';
import { sentences } from '../../../i18n/phrases';
import type { PlayState } from '../../../store/play/state';
import { UI_WORDS } from '../../../ui/words';
import { REVIEW_WORDS } from './words';

export function reviewCommentary(
  { aside, news, position, advice }: PlayState,
  narrator: Narrator,
  language: Language,
): string {
  const words = REVIEW_WORDS[language];
  const wordCost = UI_WORDS[language].cost;
  if (news.kind === 'tried') return news.cost === 0 ? words.right : words.wrong(wordCost(news.cost));
  if (aside?.kind !== 'review' || aside.step === aside.moves.length) return words.atEnd;

  const { step, moves, distances, quiz } = aside;
  const before = distances[step];
  const cost = before === null ? null : costOf(before, distances[step + 1]);
  const [better] = cost && advice ? bestMoves(advice) : [];
  return sentences(
    language,
    words.verdict(step + 1, cost === null ? words.beyond : wordCost(cost)),
    narrator.report(position, moves[step]),
    quiz ? words.ask : better && words.better(narrator.proposal(position, better)),
  );
}
