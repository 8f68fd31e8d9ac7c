import type { Language } from '../../core/language';
import type { Narrator } from '../../core/narrator';
import { legalMoves } from '../../core/puzzle';
import { excerpt } from '../../core/result';
import { canUndo } from '../../core/timeline';
import { sentences } from '../../i18n/phrases';
import { describeAnswer } from '../../i18n/verdict';
import { adviceOf, answerOf, isWon, lineOf, positionOf, starsOf } from '../../session/derived';
import type { Session } from '../../session/session';
import type { Message, Replay } from '../../session/state';
import { SHELL_WORDS } from '../../shell/words';
import { UI_WORDS } from '../../ui/words';
import { hintCommentary } from './hintCommentary';
import { lessonOf } from './lesson';
import { MESSAGE_WORDS } from './messageWords';
import { reviewCommentary } from './review/commentary';
import { PLAY_WORDS } from './words';

/** Messages that only tell where the game stands, and so are followed by a win, a lesson or the coach's word. */
const PLAIN: readonly Message['kind'][] = [
  'opened',
  'resumed',
  'restarted',
  'moved',
  'undone',
  'jumped',
  'borrowed',
  'tookOver',
  'selected',
  'bestGame',
];

/** What the line under the board says, which is also what a screen reader speaks. */
export function commentary(session: Session, narrator: Narrator, language: Language): string {
  const words = MESSAGE_WORDS[language];
  const { state, policy } = session;
  const { puzzle, mode, message, timeline } = state;
  const told = wordMessage(session, narrator, language);
  if (mode.kind === 'review' || mode.kind === 'quiz') return reviewCommentary(state, told, narrator, language);
  if (mode.kind === 'replay') return sentences(language, told, stageOf(mode, narrator, language));
  if (!PLAIN.includes(message.kind)) return told;
  if (isWon(state)) {
    const stars = policy.showsBest && timeline.game.standing === 'own' ? starsOf(state) : null;
    return sentences(
      language,
      message.kind === 'moved' && told,
      outcome(session, language),
      stars !== null && UI_WORDS[language].starsEarned(stars),
    );
  }
  const lesson = lessonOf(session);
  const isStuck =
    message.kind !== 'opened' && timeline.game.cursor > 0 && legalMoves(puzzle, positionOf(state)).length === 0;
  return sentences(language, told, lesson && words[lesson.says], isStuck ? words.stuck : coachSays(session, language));
}

/** The milestone that a replay is working towards. */
function stageOf({ milestones, moves, step }: Replay, narrator: Narrator, language: Language): string | null {
  const words = PLAY_WORDS[language];
  const passed = milestones.filter((milestone) => milestone.step < step).length;
  const next = milestones.at(passed);
  const clause = next ? narrator.milestone(next) : words.goalReached;
  return milestones.length > 0
    ? words.stage(passed + 1, milestones.length + 1, next?.step ?? moves.length, clause)
    : null;
}

function coachSays({ state, policy, isCoached }: Session, language: Language): string | null {
  const words = MESSAGE_WORDS[language];
  if (!isCoached) return null;
  if (state.advice === 'beyond') return words.beyond;
  const distance = adviceOf(state)?.distance;
  if (distance === null) return words.deadEnd;
  return distance && policy.showsBest ? words.toGo(distance) : null;
}

/** How a won game compares with the best, and why it has the stars that it has. */
export function outcome({ state, policy }: Session, language: Language): string {
  const words = PLAY_WORDS[language];
  const { cursor, standing } = state.timeline.game;
  const answer = policy.showsBest ? answerOf(state) : null;
  if (answer?.kind !== 'solvable')
    return sentences(language, words.won(cursor), answer?.kind === 'tooLarge' && words.tooLargeNote);
  const length = cursor === answer.optimal ? words.wonShortest(cursor) : words.wonLonger(cursor, answer.optimal);
  const { message } = state;
  const hadMore = message.kind === 'borrowed' && (message.hadMore || typeof message.rejected === 'string');
  const filled = state.timeline.game.filled?.length;
  return sentences(
    language,
    length,
    standing === 'helped' && words.helpedNote,
    hadMore && words.hadMore,
    !!filled && words.filledNote(filled),
  );
}

function wordMessage(session: Session, narrator: Narrator, language: Language): string {
  const words = MESSAGE_WORDS[language];
  const { state } = session;
  const { message, mode, timeline } = state;
  const position = positionOf(state);
  const { moves, step } = lineOf(state);
  const say = (...parts: (string | false | null | undefined)[]): string => sentences(language, ...parts);
  switch (message.kind) {
    case 'opened':
      return opening(session, narrator, language);
    case 'verdict':
      return verdict(session, narrator, language);
    case 'solverFailed':
      return say(SHELL_WORDS[language].solverFailed, words.playOn);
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
      return hintCommentary(session, narrator, language);
    case 'alreadyWon':
      return isWon(state) ? words.alreadyWon : words.nothingToDo;
    case 'watching':
      return say(words.watching(moves.length), mode.kind === 'replay' && mode.caption?.[language][1]);
    case 'borrowed':
      if (typeof message.rejected === 'string') return words.rejected(step + 1, excerpt(message.rejected) || '…');
      return say(words.borrowed(step), !!timeline.game.filled?.length && words.filled(timeline.game.filled.length));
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
