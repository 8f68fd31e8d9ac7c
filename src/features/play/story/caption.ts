// What is said at one place in a story. A hint and a replay say the same of a move, drawn and spoken alike.
import type { Language } from '../../../core/language';
import { positionAfter } from '../../../core/moves';
import { type Link, stageAt, writtenSum } from '../../../core/story';
import { narratorFor } from '../../../families';
import { sentences } from '../../../i18n/phrases';
import { stageTitles } from '../../../levels/stageTitles';
import { lineOf, reviewOf } from '../../../session/derived';
import { tellingOf } from '../../../session/plan';
import type { Session } from '../../../session/session';
import type { Replay } from '../../../session/state';
import { linksToShow, type ShownLink } from './shownLinks';
import { STORY_WORDS } from './words';

export interface Caption {
  /** The stage's number counts from 1, and is 0 where it is the only one. */
  readonly stage: { readonly number: number; readonly title: string } | null;
  readonly chain: readonly ShownLink[];
  /** What the next moves make for, or what a replay opens with. */
  readonly aim: string;
  readonly move: string;
  readonly reason: string;
  /** Set as the stage's wanted amount is made. */
  readonly sum: string | null;
}

function openingOf({ caption, story, moves }: Replay, language: Language): string {
  return caption?.[language][1] ?? STORY_WORDS[language].opening(moves.length, story.stages.length);
}

/** Null unless a replay, a better line or the aim of a hint is on show. */
export function captionOf({ state, policy }: Session, language: Language): Caption | null {
  const { puzzle, mode, hint } = state;
  const telling = tellingOf(state);
  if (!telling) return null;
  const { story, step, told } = telling;
  const beat = story.beat(told);
  const index = stageAt(story, told);
  const isMade = told < step;
  const isReplay = mode.kind === 'replay';
  const line = lineOf(state);
  const before = positionAfter(puzzle, line.moves, line.step - Number(isMade));
  const namesMove = isReplay ? isMade : mode.kind !== 'game' || hint?.kind === 'move';

  function lead(): string {
    if (isReplay && step === 0) return openingOf(mode, language);
    if (!isMade) return beat.aim.text?.(language) ?? '';
    return mode.kind === 'game' ? STORY_WORDS[language].reached : '';
  }

  const isShareMade = isMade && beat.weight === 'stage' && beat.chain.at(-1)?.step === step;
  return {
    stage:
      index < 0 || reviewOf(state)
        ? null
        : { number: story.stages.length > 1 ? index + 1 : 0, title: stageTitles(puzzle, story, language)[index] },
    // A chain's length can give the fewest moves away.
    chain: policy.showsBest ? linksToShow(beat.chain, step, beat.aim.step) : [],
    aim: lead(),
    move: namesMove ? narratorFor(puzzle, language).proposal(before, story.moves[told]) : '',
    reason:
      isMade || (namesMove && mode.kind === 'game')
        ? sentences(language, beat.reason?.(language), isReplay && beat.aside?.(language))
        : '',
    sum: isShareMade ? writtenSum(story.stages[index]) : null,
  };
}

export function nameOfLink({ label, tone }: Link, language: Language): string {
  return tone ? STORY_WORDS[language].run(label.slice(1), tone) : label;
}

/** A caption for the ear. The stage and the chain are read out only where `isNews`, so as not to drown the moves. */
export function spokenCaption(
  { stage, chain, aim, move, reason, sum }: Caption,
  isNews: boolean,
  language: Language,
): string {
  const words = STORY_WORDS[language];
  const links = chain.map((link) => (link.isFar ? '… ' : '') + nameOfLink(link, language));
  return sentences(
    language,
    isNews && stage && stage.number > 0 && words.stage(stage.number, stage.title),
    aim,
    isNews && links.length > 1 && words.chain(links.join(', ')),
    move,
    reason,
    sum,
  );
}
