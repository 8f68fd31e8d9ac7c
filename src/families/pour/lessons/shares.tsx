import type { ReactNode } from 'react';
import type { Turn, Way } from '../../../core/method';
import { range } from '../../../core/numbers';
import { listed, sentences } from '../../../i18n/phrases';
import type { Prompt } from '../../../ui/lesson/prompt';
import type { Ending, Steps } from '../../../ui/lesson/step';
import { restAt } from '../methods/sharePlans';
import type { ShareTurn, Stage } from '../methods/shares';
import { type Sum, termsOf } from '../methods/sums';
import { formatAmount } from '../rules/amount';
import { askForSum, cyclePrompt } from './cycle';
import { chooseHome, measuresLeft } from './keeping';
import { Tally } from './Tally';
import { formatSum, nameOf, type PourTutor, stageOf } from './telling';
import { POUR_LESSON_WORDS } from './words';

const MULTIPLES_SHOWN = 5;

function sharePrompt(tutor: PourTutor, turn: Turn): Prompt {
  const { stage, poured, move, line } = turn as ShareTurn;
  const { share, sum } = stage;
  const figure = sum && <Tally share={share} sum={sum} poured={poured} />;
  const cues = POUR_LESSON_WORDS[tutor.language].shareCues;
  const cue = cues(formatAmount(share), nameOf(tutor, move.from), nameOf(tutor, move.to))[
    sum || line !== 'tidy' ? line : 'spare'
  ];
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
  const recipe = words.sumIsRecipe(formatAmount(size), listed(language, [...new Set(takenAway)].map(formatAmount)));
  if (new Set(takenAway).size !== 1 || size % other === 0) {
    yield* askForSum(tutor, sentences(language, lead, words.whichSum(amount)), sum);
    tutor.note = takenAway.length > 0 ? recipe : words.addUp;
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
  tutor.note = recipe;
}

/** Has the player check that the vessels which are left can make the next share by the same sum. */
function* checkSameSum(tutor: PourTutor, share: number, sum: Sum): Steps {
  const words = POUR_LESSON_WORDS[tutor.language];
  const options = [{ label: words.sameSum }, { label: words.newSum, fault: words.stillFree(formatSum(sum)) }];
  const figure = measuresLeft(tutor, restAt(tutor.puzzle.setup, tutor.position));
  yield* tutor.ask(words.howNext(formatAmount(share)), options, { figure });
}

function hasSameSum(one: Stage, other: Stage | undefined): boolean {
  return Boolean(one.sum && other?.sum && formatSum(one.sum) === formatSum(other.sum));
}

/** `made` has the stages that finished a share, and `dropped` is one that the player's own move has just broken off. */
function* planShare(tutor: PourTutor, stage: Stage, made: readonly Stage[], dropped: Stage | undefined): Steps {
  const words = POUR_LESSON_WORDS[tutor.language];
  const { share, sum, left } = stage;
  const last = made.at(-1);
  if (!sum || hasSameSum(stage, dropped)) return;
  if (termsOf(sum) === 1) {
    tutor.note = words.oneMeasure(formatAmount(share));
  } else if (dropped) {
    yield* findSum(tutor, share, sum, words.newPlan);
  } else if (!last) {
    yield* findSum(tutor, share, sum, sentences(tutor.language, left > 1 && words.oneFirst, words.addAndTake));
  } else if (hasSameSum(stage, last)) {
    if (made.length === 1) yield* checkSameSum(tutor, share, sum);
    tutor.note = words.sameAgain;
  } else {
    const isShorter = last.sum && last.share === share && termsOf(sum) < termsOf(last.sum);
    yield* findSum(tutor, share, sum, isShorter ? words.shorterSum : words.useWhatIsLeft);
  }
}

/** Each different sum, as the lesson's last picture. */
function sumsOf(stages: readonly Stage[]): ReactNode {
  const sums = stages.flatMap(({ share, sum }) =>
    sum && termsOf(sum) > 1 ? `${formatAmount(share)} = ${formatSum(sum)}` : [],
  );
  return (
    <p className="sums numeral">
      {[...new Set(sums)].map((sum) => (
        <span key={sum}>{sum}</span>
      ))}
    </p>
  );
}

export function* teachShares(tutor: PourTutor, way: Way): Steps<Ending> {
  const words = POUR_LESSON_WORDS[tutor.language];
  const made: Stage[] = [];
  let dropped: Stage | undefined;
  tutor.begin(way);
  while (tutor.turns.length > 0) {
    if (!dropped) yield* chooseHome(tutor);
    const stage = stageOf(tutor.turns[0]);
    yield* planShare(tutor, stage, made, dropped);
    yield* tutor.play(
      (turn) => sharePrompt(tutor, turn),
      (turn) => stageOf(turn) === stage,
    );
    const isGoingOn = tutor.turns.length > 0;
    dropped = isGoingOn && stageOf(tutor.turns[0]).left >= stage.left ? stage : undefined;
    if (!dropped) made.push(stage);
    const isInPlace = tutor.puzzle
      .goalsMet(tutor.position)
      .some((isMet, at) => isMet && tutor.position[at] === stage.share);
    if (isGoingOn && !dropped && isInPlace) tutor.note = words.shareMade(formatAmount(stage.share));
  }
  return { summary: words.sharesSummary, figure: sumsOf(made), shortCut: words.sharesShortCut };
}
