import type { ReactNode } from 'react';
import type { Turn, Way } from '../../../core/method';
import { range } from '../../../core/numbers';
import { sentences } from '../../../i18n/phrases';
import type { Ending, Steps } from '../../../ui/lesson/step';
import type { Prompt } from '../../../ui/lesson/tutor';
import type { ShareTurn, Stage } from '../methods/shares';
import { type Poured, type Sum, termsOf } from '../methods/sums';
import { formatAmount } from '../rules/amount';
import { askForSum, cyclePrompt } from './cycle';
import { formatSum, groupsOf, nameOf, type PourTutor } from './telling';
import { POUR_LESSON_WORDS } from './words';

/** More dots than this are not counted at a glance. */
const MOST_DOTS = 8;
const MULTIPLES_SHOWN = 5;

/** The tutor hands back the turns that it was given, but its type cannot know whose they were. */
function stageOf(turn: Turn): Stage {
  return (turn as ShareTurn).stage;
}

/** The share's sum, with a dot under each term that lights up once it has been poured. */
function tally(share: number, sum: Sum, [fills, takenAway]: Poured): ReactNode {
  const groups = groupsOf(sum);
  // Where two measures are taken away, the first is taken once.
  const done = (group: number): number => (group === 0 ? fills : takenAway - (group - 1));
  return (
    <p className="tally numeral">
      <span>{formatAmount(share)} =</span>
      {[...groups.entries()].map(([group, { times, text }]) => (
        <span key={group}>
          {text}
          <span>
            {times <= MOST_DOTS &&
              range(times).map((dot) => <i key={dot} className={dot < done(group) ? 'done' : ''} />)}
          </span>
        </span>
      ))}
    </p>
  );
}

function sharePrompt(tutor: PourTutor, turn: Turn): Prompt {
  const { stage, poured, move, line } = turn as ShareTurn;
  const { share, sum } = stage;
  const figure = poured && sum && tally(share, sum, poured);
  const cues = POUR_LESSON_WORDS[tutor.language].shareCues;
  const cue = cues(formatAmount(share), nameOf(tutor, move.from), nameOf(tutor, move.to))[line];
  if (cue) return { cue, figure, keepsCue: true };
  const prompt = { ...cyclePrompt(tutor, turn), figure, reminder: null };
  // A sum that only adds does not say where the measures are collected.
  return sum?.takenAway.length === 0 && line === 'pour' ? { ...prompt, action: undefined, keepsCue: true } : prompt;
}

/** The last few multiples of a measure, up to this one. */
function multiples(size: number, last: number): ReactNode {
  const first = Math.max(1, last - MULTIPLES_SHOWN + 1);
  return (
    <span>
      {first > 1 && <span>…</span>}
      {range(last - first + 1).map((nth) => (
        <span key={nth}>{formatAmount((first + nth) * size)}</span>
      ))}
    </span>
  );
}

/** Shows how a sum of two measures is found, by having the player find it in their times tables. */
function* findSum(tutor: PourTutor, share: number, sum: Sum, lead: string): Steps {
  const { language } = tutor;
  const words = POUR_LESSON_WORDS[language];
  const { size, fills, takenAway } = sum;
  const [other] = takenAway;
  const amount = formatAmount(share);
  if (new Set(takenAway).size !== 1 || size % other === 0) {
    yield* askForSum(tutor, sentences(language, lead, words.whichSum(amount)), sum);
    tutor.note = takenAway.length > 0 ? words.sumIsRecipe : words.addUp;
    return;
  }
  // Three multiples in a row, with the answer in no fixed place.
  const lowest = Math.max(fills - (fills % 3), Math.floor(share / size) + 1);
  const options = [lowest, lowest + 1, lowest + 2].flatMap((times) => {
    const [label, rest] = [times * size, times * size - share].map(formatAmount);
    const fault = times === fills ? undefined : words.noMultiple(label, amount, rest, formatAmount(other));
    return fault && (times * size - share) % other === 0 ? [] : { label, fault };
  });
  const figure = (
    <p className="multiples numeral">
      {multiples(size, lowest + 2)}
      {multiples(other, takenAway.length + 1)}
    </p>
  );
  const question = words.whichMultiple(formatAmount(size), amount, formatAmount(other));
  yield* tutor.ask(sentences(language, lead, question), options, { figure });
  tutor.note = words.sumIsRecipe;
}

/** Has the player choose the sum for a share, or see that an earlier one will do again. */
function* planShare(tutor: PourTutor, { share: amount, sum, left }: Stage, before: readonly Stage[]): Steps {
  const words = POUR_LESSON_WORDS[tutor.language];
  if (!sum) return;
  const [share, text] = [formatAmount(amount), formatSum(sum)];
  const uses = before.filter((stage) => stage.sum && formatSum(stage.sum) === text);
  // A player's own move may have broken off the work on this very share.
  if (uses.at(-1)?.left === left) return;
  if (uses.length > 0) {
    const options = [{ label: words.sameSum }, { label: words.newSum, fault: words.stillFree(text) }];
    if (uses.length === 1) yield* tutor.ask(words.howNext(share), options);
    tutor.note = words.sameAgain;
  } else if (termsOf(sum) === 1) {
    tutor.note = words.oneMeasure(share);
  } else {
    const first = sentences(tutor.language, left > 1 && words.oneFirst, words.addAndTake);
    const later = before.at(-1)?.left === left ? words.anotherSum : words.useWhatIsLeft;
    yield* findSum(tutor, amount, sum, before.length === 0 ? first : later);
  }
}

export function* teachShares(tutor: PourTutor, way: Way): Steps<Ending> {
  const words = POUR_LESSON_WORDS[tutor.language];
  const prompt = (turn: Turn): Prompt => sharePrompt(tutor, turn);
  const before: Stage[] = [];
  tutor.begin(way);
  while (tutor.turns.length > 0) {
    const [stage, last] = [stageOf(tutor.turns[0]), before.at(-1)];
    if (last && stage.left < last.left) tutor.note = words.shareMade(formatAmount(last.share));
    yield* tutor.play(prompt, (turn) => stageOf(turn) === stage && turn.line === 'tidy');
    if (tutor.turns.length === 0 || stageOf(tutor.turns[0]) !== stage) continue;
    yield* planShare(tutor, stage, before);
    before.push(stage);
    yield* tutor.play(prompt, (turn) => stageOf(turn) === stage);
  }
  return { summary: words.sharesSummary, shortCut: words.sharesShortCut };
}
