import { canUndo } from '../../core/game';
import type { Narrator } from '../../core/narrator';
import { legalMoves, sameMove } from '../../core/puzzle';
import { excerpt } from '../../core/result';
import type { Language } from '../../i18n/language';
import { sentences } from '../../i18n/phrases';
import { describeAnswer } from '../../i18n/verdict';
import { isWon, type News, type PlayState, shownMoves, shownStep, starsOf } from '../../store/play/state';
import { UI_WORDS } from '../../ui/words';
import { SHELL_WORDS } from '../shell/words';
import { lessonOf } from './lesson';
import { NEWS_WORDS } from './newsWords';
import { reviewCommentary } from './review/commentary';
import { PLAY_WORDS } from './words';

/** News that only tells where the game stands, and so is followed by a lesson, a win or being stuck. */
const PLAIN_NEWS: readonly News['kind'][] = [
  'opened',
  'resumed',
  'restarted',
  'moved',
  'jumped',
  'borrowed',
  'tookOver',
  'selected',
];

/** What the line under the board says, which is also what a screen reader speaks. */
export function commentary(state: PlayState, narrator: Narrator, language: Language): string {
  const words = NEWS_WORDS[language];
  const { puzzle, position, aside, news } = state;
  const told = tellNews(state, narrator, language);
  if (aside || !PLAIN_NEWS.includes(news.kind)) return told;
  if (isWon(state)) {
    const stars = starsOf(state);
    return sentences(
      language,
      news.kind !== 'opened' && news.kind !== 'tookOver' && told,
      outcome(state, language),
      stars !== null && UI_WORDS[language].starsEarned(stars),
    );
  }
  const lesson = lessonOf(state);
  const isStuck = news.kind !== 'opened' && legalMoves(puzzle, position).length === 0;
  return sentences(language, told, lesson && words[lesson.says], isStuck && words.stuck);
}

export function outcome({ game, answer }: PlayState, language: Language): string {
  const words = PLAY_WORDS[language];
  if (answer?.kind !== 'solvable') return words.won(game.cursor);
  return game.cursor === answer.optimal ? words.wonShortest(game.cursor) : words.wonLonger(game.cursor, answer.optimal);
}

function tellNews(state: PlayState, narrator: Narrator, language: Language): string {
  const words = NEWS_WORDS[language];
  const { news, position, answer, aside } = state;
  const step = shownStep(state);
  const say = (...parts: (string | false | null)[]): string => sentences(language, ...parts);
  switch (news.kind) {
    case 'opened':
      return answer && answer.kind !== 'solvable' ? verdict(state, narrator, language) : narrator.howToMove;
    case 'verdict':
      return verdict(state, narrator, language);
    case 'resumed':
      return words.resumed(step);
    case 'restarted':
      return canUndo(state.game) ? words.restarted : words.jumped(0);
    case 'jumped':
      return words.jumped(step);
    case 'moved':
      return say(words.moved(step), narrator.report(news.before, news.move));
    case 'undone':
      return words.undone(step + 1);
    case 'selected':
      return narrator.selected(position, news.spot);
    case 'refused':
      return narrator.refusal(position, news.refusal);
    case 'readBoard':
      return say(words.jumped(step), narrator.board(position), narrator.goalInFull);
    case 'hint':
      return words.hint(narrator.proposal(position, news.move), news.advice.distance ?? 0);
    case 'why':
      return reason(state, news, narrator, language);
    case 'deadEnd':
      return say(words.deadEnd, words.lastWinnable(news.lastWinnable));
    case 'watching':
      return say(
        words.watching(shownMoves(state).length),
        aside?.kind === 'replay' && aside.caption && aside.caption[language][1],
      );
    case 'borrowed':
      if (news.rejected !== null) return words.rejected(step + 1, excerpt(news.rejected) || '…');
      return say(words.borrowed(step), news.filled > 0 && words.filled(news.filled));
    case 'reviewing':
    case 'tried':
      return reviewCommentary(state, narrator, language);
    default:
      return words[news.kind];
  }
}

function verdict({ answer, search }: PlayState, narrator: Narrator, language: Language): string {
  const words = NEWS_WORDS[language];
  if (search === 'failed') return sentences(language, SHELL_WORDS[language].solverFailed, words.playOn);
  if (search === 'cancelled') return sentences(language, words.cancelled, words.playOn);
  if (!answer) return words.waiting;
  return sentences(language, describeAnswer(answer, narrator, language), answer.kind === 'tooLarge' && words.playOn);
}

/** What another move would jam, else the next milestone, else what the other moves would cost. */
function reason(
  { position }: PlayState,
  { move, advice, milestone }: News & { kind: 'why' },
  narrator: Narrator,
  language: Language,
): string {
  const words = NEWS_WORDS[language];
  const others = advice.moves.filter((rated) => !sameMove(rated.move, move));
  const dead = others.filter(({ cost }) => cost === 'dead');
  const jam = dead.map((rated) => narrator.jam(position, rated.move)).find(Boolean);
  if (jam) return jam;
  if (advice.distance === 1) return words.whyFinishes;
  if (others.length === 0) return words.whyOnly;
  if (milestone) return words.whyMilestone(milestone.step, narrator.milestone(milestone));

  const costs = others.flatMap(({ cost }) => (cost === 'dead' || cost === 0 ? [] : cost));
  const ties = others.length - dead.length - costs.length;
  if (ties === others.length) return words.whyEqual;
  return sentences(
    language,
    costs.length > 0 && words.whyCosts(costs.length, Math.min(...costs), Math.max(...costs)),
    dead.length > 0 && words.whyDead(dead.length),
    ties > 0 && words.whyTies(ties),
  );
}
