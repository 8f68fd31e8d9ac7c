import type { ReactNode } from 'react';
import type { Turn, Way } from '../../../core/method';
import { range } from '../../../core/numbers';
import { sentences } from '../../../i18n/phrases';
import type { Ending, Steps } from '../../../ui/lesson/step';
import type { Prompt } from '../../../ui/lesson/tutor';
import { LESSON_WORDS } from '../../../ui/lesson/words';
import type { ShareTurn, Stage } from '../methods/shares';
import { type Sum, termsOf } from '../methods/sums';
import { formatAmount } from '../rules/amount';
import { wantedAmounts } from '../rules/setup';
import { askForSum, cyclePrompt } from './cycle';
import { PRACTICE } from './practice';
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
function tally(share: number, sum: Sum, [fills, takenAway]: readonly [number, number]): ReactNode {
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
  const action = tutor.narrator.proposal(tutor.position, move);
  const cues = POUR_LESSON_WORDS[tutor.language].shareCues;
  const cue = cues(formatAmount(share), nameOf(tutor, move.from), nameOf(tutor, move.to))[line];
  if (cue) return { cue, action, figure, keepsCue: true };
  const prompt = { ...cyclePrompt(tutor, turn), figure, reminder: null };
  // A sum that only adds does not say where the measures are collected.
  return sum?.takenAway.length === 0 && line === 'pour' ? { ...prompt, action, keepsCue: true } : prompt;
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

/** Has the player choose the sum for the next share, or see that the last one will do again. */
function* planShare(tutor: PourTutor, amount: number, sum: Sum, before: readonly string[]): Steps {
  const words = POUR_LESSON_WORDS[tutor.language];
  const [share, text] = [formatAmount(amount), formatSum(sum)];
  if (before.includes(text)) {
    const options = [{ label: words.sameSum }, { label: words.newSum, fault: words.stillFree(text) }];
    if (before.length === 1) yield* tutor.ask(words.howNext(share), options);
    tutor.note = words.sameAgain;
  } else if (termsOf(sum) === 1) {
    tutor.note = words.oneMeasure(share);
  } else {
    const isOneOfMany = wantedAmounts(tutor.puzzle.setup.goal).filter(Boolean).length > 1;
    const first = sentences(tutor.language, isOneOfMany && words.oneFirst, words.addAndTake);
    yield* findSum(tutor, amount, sum, before.length === 0 ? first : words.useWhatIsLeft);
  }
}

export function* teachShares(tutor: PourTutor, ways: readonly Way[]): Steps<Ending> {
  const { language } = tutor;
  const words = POUR_LESSON_WORDS[language];
  const sums: string[] = [];
  tutor.begin(ways.slice(0, 1));
  while (tutor.turns.length > 0) {
    const stage = stageOf(tutor.turns[0]);
    const playWhile = (goesOn: (turn: Turn) => boolean): Steps =>
      tutor.play(
        (turn) => sharePrompt(tutor, turn),
        (turn) => stageOf(turn) === stage && goesOn(turn),
      );
    yield* playWhile(({ line }) => line === 'tidy');
    if (stage.sum) {
      yield* planShare(tutor, stage.share, stage.sum, sums);
      sums.push(formatSum(stage.sum));
    }
    yield* playWhile(() => true);
    if (tutor.turns.length > 0) tutor.note = words.shareMade(formatAmount(stage.share));
  }
  tutor.note = LESSON_WORDS[language].won(tutor.moves.length);
  return { summary: words.sharesSummary, practice: PRACTICE.shares, shortCut: words.sharesShortCut };
}
