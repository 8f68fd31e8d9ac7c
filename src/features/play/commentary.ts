import type { Language } from '../../core/language';
import type { Narrator } from '../../core/narrator';
import { excerpt } from '../../core/result';
import { stageAt, startOfStage } from '../../core/story';
import { canUndo } from '../../core/timeline';
import { sentences } from '../../i18n/phrases';
import { describeAnswer } from '../../i18n/verdict';
import { adviceOf, answerOf, isWon, lineOf, positionOf, starsOf } from '../../session/derived';
import type { Session } from '../../session/session';
import type { Message, SessionState } from '../../session/state';
import { SHELL_WORDS } from '../../shell/words';
import { UI_WORDS } from '../../ui/words';
import { coachingWords } from './coaching';
import { MESSAGE_WORDS } from './messageWords';
import { outcomeOf } from './result/outcome';
import { reviewCommentary, reviewedMove } from './review/commentary';
import { type Caption, spokenCaption } from './story/caption';
import { isJammed } from './stuck';
import { tutorialStep } from './tutorial';

/** These messages tell what the board shows anyway, so only a screen reader gets them. */
const NARRATION: readonly Message['kind'][] = ['moved', 'undone', 'jumped', 'selected', 'putDown', 'backToGame'];

/** A game has just been put on the board. Like narration, these are followed by news of how the game stands. */
const ARRIVALS: readonly Message['kind'][] = ['opened', 'resumed', 'restarted', 'borrowed', 'tookOver', 'bestGame'];

export interface Commentary {
  /** For a screen reader alone. */
  readonly spoken: string;
  /** Written under the board, and spoken too. */
  readonly written: string;
}

/** Puts the session's latest message into words. A caption is drawn apart from it, and so is only spoken here. */
export function commentary(
  session: Session,
  narrator: Narrator,
  caption: Caption | null,
  language: Language,
): Commentary {
  const { state } = session;
  const { mode, message } = state;
  const told = wordMessage(session, narrator, language);
  if (mode.kind === 'review' || mode.kind === 'quiz') {
    const spoken = caption
      ? spokenCaption(caption, caption.aim !== '', language)
      : reviewedMove(state, narrator, language);
    return { spoken, written: reviewCommentary(state, told, language) };
  }
  const isNarration = NARRATION.includes(message.kind);
  const [spoken, written] = isNarration ? [told, ''] : ['', told];
  if (caption && mode.kind === 'replay' && !written) {
    const opensStage = startOfStage(mode.story, stageAt(mode.story, mode.step - 1)) === mode.step - 1;
    const isNews = message.kind !== 'moved' || opensStage;
    return { spoken: sentences(language, spoken, spokenCaption(caption, isNews, language)), written };
  }
  if (caption && message.kind === 'hint' && !written)
    return { spoken: MESSAGE_WORDS[language].hint(spokenCaption(caption, true, language)), written };
  if (caption) return { spoken: sentences(language, spoken, message.kind === 'moved' && caption.aim), written };
  if (mode.kind === 'replay' || (!isNarration && !ARRIVALS.includes(message.kind))) return { spoken, written };
  return { spoken, written: sentences(language, !isWon(state) && written, stateOfPlay(session, narrator, language)) };
}

/** A win, a dead end, the tutorial's next step or the coach's words, whichever comes first. */
function stateOfPlay(session: Session, narrator: Narrator, language: Language): string | null {
  const words = MESSAGE_WORDS[language];
  const { state, policy } = session;
  if (isWon(state)) {
    const stars = policy.showsBest && state.timeline.game.standing === 'own' ? starsOf(state) : null;
    const { length, manner } = outcomeOf(session, language);
    return sentences(language, words.won(length), manner, stars !== null && UI_WORDS[language].starsEarned(stars));
  }
  if (isJammed(state)) return state.puzzle.moves(positionOf(state)).length === 0 ? words.stuck : words.jammed;
  const tutorial = tutorialStep(session);
  if (tutorial) return words[tutorial.says];
  if (!state.isCoached) return null;
  if (state.advice === 'beyond') return words.beyond;
  const distance = adviceOf(state)?.distance;
  if (distance === null) return words.deadEnd;
  const toGo = !!distance && policy.showsBest && state.selected === null && words.toGo(distance);
  return sentences(language, toGo, coachingWords(session, narrator, language));
}

function wordMessage(session: Session, narrator: Narrator, language: Language): string {
  const words = MESSAGE_WORDS[language];
  const { state } = session;
  const { message, timeline } = state;
  const position = positionOf(state);
  const { step } = lineOf(state);
  const say = (...parts: (string | false | null | undefined)[]): string => sentences(language, ...parts);
  switch (message.kind) {
    case 'opened':
      return opening(session, narrator, language);
    case 'verdict':
      return verdict(session, narrator, language);
    case 'solverFailed':
      return say(SHELL_WORDS[language].solverFailed, words.playOn);
    case 'coachKey':
      return adviceOf(state)?.distance === null ? words.deadEnd : words.coachKey;
    case 'resumed':
      return words.resumed(step);
    case 'restarted':
      return canUndo(timeline) ? words.restarted : words.jumped(0);
    case 'jumped':
      return words.jumped(step);
    case 'moved':
      return say(words.moved(step), narrator.report(message.before, message.move));
    case 'undone':
      return words.undone(step + 1);
    case 'selected':
      return narrator.selected(position, message.spot);
    case 'refused':
      return narrator.refusal(position, message.refusal);
    case 'readBoard':
      return say(words.jumped(step), narrator.board(position), narrator.goalInFull);
    case 'hint':
      return wordWayBack(state, language);
    case 'alreadyWon':
      return isWon(state) ? words.alreadyWon : words.nothingToDo;
    case 'borrowed':
      if (typeof message.rejected === 'string') return words.rejected(step + 1, excerpt(message.rejected) || '…');
      return say(words.borrowed(step), !!timeline.game.filled?.length && words.filled(timeline.game.filled.length));
    case 'watching':
    case 'reviewOpened':
    case 'reviewing':
    case 'asking':
    case 'tried':
    case 'quizOver':
      return '';
    default:
      return words[message.kind];
  }
}

/** A hint that gives a move has a caption instead. */
function wordWayBack({ hint }: SessionState, language: Language): string {
  const words = MESSAGE_WORDS[language];
  return hint && hint.kind !== 'move'
    ? sentences(language, words[hint.kind], words.lastWinnable(hint.lastWinnable))
    : '';
}

function opening(session: Session, narrator: Narrator, language: Language): string {
  const words = MESSAGE_WORDS[language];
  const { state, policy, save } = session;
  const { puzzle } = state;
  const answer = answerOf(state);
  if (puzzle.isGoal(puzzle.start)) return words.nothingToDo;
  if (policy.showsBest && answer && answer.kind !== 'solvable') return verdict(session, narrator, language);
  const best = save.get('best', puzzle.id);
  if (!best) return narrator.howToMove;
  return sentences(
    language,
    words.solvedBefore(best.moves),
    policy.showsBest && UI_WORDS[language].starsEarned(best.stars),
  );
}

function verdict({ state: { search } }: Session, narrator: Narrator, language: Language): string {
  const words = MESSAGE_WORDS[language];
  if (search.kind === 'running') return words.waiting;
  if (search.kind === 'done')
    return sentences(
      language,
      describeAnswer(search.answer, narrator, language),
      search.answer.kind === 'tooLarge' && words.playOn,
    );
  return sentences(
    language,
    search.kind === 'failed' ? SHELL_WORDS[language].solverFailed : words.cancelled,
    words.playOn,
  );
}
