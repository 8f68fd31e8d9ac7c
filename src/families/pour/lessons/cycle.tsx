import type { ReactNode } from 'react';
import type { Holding } from '../../../core/marks';
import { movesOf, type Turn, type Way } from '../../../core/method';
import { formatMoves } from '../../../core/moves';
import { range } from '../../../core/numbers';
import type { Spot } from '../../../core/puzzle';
import { sentences } from '../../../i18n/phrases';
import type { Prompt } from '../../../ui/lesson/prompt';
import type { Ending, Steps } from '../../../ui/lesson/step';
import { amountOf, type Sum } from '../methods/sums';
import { formatAmount } from '../rules/amount';
import { Loop } from './Loop';
import { formatSum, nameOf, type PourTutor } from './telling';
import { POUR_LESSON_WORDS } from './words';

/** What is wrong with a pour that is not the cycle's. */
function harmOf({ puzzle, position, language }: PourTutor, { spots }: Turn): Prompt['harmOf'] {
  const { harms } = POUR_LESSON_WORDS[language];
  const placeOf = (spot: Spot): number => spots.indexOf(spot === 'drain' && spots[0] === 'tap' ? 'tap' : spot);
  return (move) => {
    const [from, to] = [placeOf(move.from), placeOf(move.to)];
    const isShare = (spot: Spot): boolean =>
      placeOf(spot) < 0 && position[Number(spot)] > 0 && puzzle.goalsMet(position)[Number(spot)];
    if (from < 0 || to < 0) return isShare(move.from) || isShare(move.to) ? harms.spoilsShare : harms.outside;
    return to === (from + 1) % spots.length ? harms.tooSoon : harms.wrongWay;
  };
}

/** The cycle in three lines, by the names of its two measures. */
function rulesOf(tutor: PourTutor, { spots: [, first, second] }: Turn): string[] {
  return POUR_LESSON_WORDS[tutor.language].cycleSummary(nameOf(tutor, first), nameOf(tutor, second));
}

function loopOf(tutor: PourTutor, turn: Turn, lit?: string): ReactNode {
  const { vessels } = tutor.puzzle.setup;
  const names = turn.spots.map((spot) =>
    typeof spot === 'number' ? formatAmount(vessels[spot].capacity) : nameOf(tutor, spot),
  );
  return <Loop names={names} label={sentences(tutor.language, ...rulesOf(tutor, turn))} lit={lit} />;
}

export function cyclePrompt(tutor: PourTutor, turn: Turn): Prompt {
  const { puzzle, position, language } = tutor;
  const words = POUR_LESSON_WORDS[language];
  const { line, move, spots } = turn;
  const [store, first, second] = spots.map((spot) => nameOf(tutor, spot));
  const [cue, action] = words.cycleLines(spots[0] === 'tap' ? null : store, first, second)[line];
  const sizeOf = (spot: Spot): number => puzzle.setup.vessels[Number(spot)].capacity;
  const runsShort = line === 'fill' && puzzle.amountMoved(position, move) < sizeOf(move.to);
  const facts: Record<string, Holding[]> = {
    fill: [{ spot: Number(spots[1]), value: 0 }],
    empty: [{ spot: Number(spots[2]), value: sizeOf(spots[2]) }],
  };
  return {
    cue,
    action: runsShort ? undefined : action,
    facts: facts[line],
    riddle: line === 'empty' ? sentences(language, cue, words.keepItGoing) : undefined,
    figure: loopOf(tutor, turn, line),
    reminder: loopOf(tutor, turn),
    harmOf: harmOf(tutor, turn),
  };
}

/** Asks for a sum among two that miss it by one term. */
export function* askForSum(tutor: PourTutor, text: string, sum: Sum, figure?: ReactNode): Steps {
  const words = POUR_LESSON_WORDS[tutor.language];
  const misses = [
    { ...sum, fills: sum.fills + 1 },
    sum.takenAway.length > 0 ? { ...sum, takenAway: sum.takenAway.slice(0, -1) } : { ...sum, fills: sum.fills + 2 },
  ];
  const wrong = misses.map((miss) => ({ label: formatSum(miss), fault: words.makes(formatAmount(amountOf(miss))) }));
  yield* tutor.ask(text, tutor.shuffled([{ label: formatSum(sum) }, ...wrong]), { figure });
}

/** Has the player find the sum behind the game just won. There is none if a fill ran short, or nothing was emptied. */
function* findSum(tutor: PourTutor, { turns }: Way): Steps {
  const words = POUR_LESSON_WORDS[tutor.language];
  const { position, puzzle } = tutor;
  const [first, second] = turns[0].spots.slice(1).map(Number);
  const { vessels } = puzzle.setup;
  const [fills, emptyings] = ['fill', 'empty'].map((wanted) => turns.filter(({ line }) => line === wanted).length);
  const sum = { size: vessels[first].capacity, fills, takenAway: range(emptyings).map(() => vessels[second].capacity) };
  const held = position[first] + position[second];
  if (emptyings === 0 || amountOf(sum) !== held) return;
  const question = words.whichSumHeld(nameOf(tutor, first), nameOf(tutor, second), formatAmount(held));
  yield* askForSum(tutor, question, sum, loopOf(tutor, turns[0]));
  tutor.note = words.sumFound(fills, emptyings);
}

function* guessOtherWay(tutor: PourTutor, taken: Way, other: Way): Steps {
  const words = POUR_LESSON_WORDS[tutor.language];
  const [own, others] = [taken.turns.length, other.turns.length];
  const question = words.otherWay(nameOf(tutor, other.turns[0].spots[1]), own);
  const guess = yield* tutor.ask(
    question,
    words.comparisons.map((label) => ({ label })),
    { figure: loopOf(tutor, other.turns[0]) },
  );
  tutor.note = words.otherWayTakes(guess === 1 + Math.sign(others - own), others);
}

export function* teachCycle(tutor: PourTutor, ways: readonly Way[]): Steps<Ending> {
  const { language, puzzle } = tutor;
  const words = POUR_LESSON_WORDS[language];
  tutor.begin(ways[0]);
  const [store, first, second] = tutor.turns[0].spots.map((spot) => nameOf(tutor, spot));
  const lead = words.cycleLead(puzzle.setup.tap ? null : store, first, second);
  yield* tutor.play((turn) => ({ ...cyclePrompt(tutor, turn), ...(tutor.moves.length === 0 && { cue: lead }) }));
  // The questions are about the cycle, so they are left out for a player who has strayed from it.
  const taken = ways.find(({ turns }) => formatMoves(movesOf(turns)) === formatMoves(tutor.moves));
  const other = ways.find((way) => way !== taken);
  if (taken) yield* findSum(tutor, taken);
  if (taken && other) yield* guessOtherWay(tutor, taken, other);
  const [turn] = (taken ?? ways[0]).turns;
  return { summary: rulesOf(tutor, turn) };
}
