import { movesOf, type Turn, type Way } from '../../../core/method';
import { formatMoves } from '../../../core/moves';
import { range } from '../../../core/numbers';
import type { Spot } from '../../../core/puzzle';
import { sentences } from '../../../i18n/phrases';
import type { Ending, Steps } from '../../../ui/lesson/step';
import type { Prompt } from '../../../ui/lesson/tutor';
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

export function cyclePrompt(tutor: PourTutor, turn: Turn): Prompt {
  const words = POUR_LESSON_WORDS[tutor.language];
  const [store, first, second] = turn.spots.map((spot) => nameOf(tutor, spot));
  const [cue, action] = words.cycleLines(turn.spots[0] === 'tap' ? null : store, first, second)[turn.line];
  const { vessels } = tutor.puzzle.setup;
  const names = turn.spots.map((spot) => (typeof spot === 'number' ? formatAmount(vessels[spot].capacity) : store));
  return {
    cue,
    action,
    riddle: turn.line === 'empty' ? sentences(tutor.language, cue, words.keepItGoing) : undefined,
    figure: <Loop names={names} lit={turn.line} />,
    reminder: <Loop names={names} />,
    harmOf: harmOf(tutor, turn),
  };
}

/** Asks for a sum among two that miss it by one term. */
export function* askForSum(tutor: PourTutor, text: string, sum: Sum): Steps {
  const words = POUR_LESSON_WORDS[tutor.language];
  const misses = [
    { ...sum, fills: sum.fills + 1 },
    sum.takenAway.length > 0 ? { ...sum, takenAway: sum.takenAway.slice(0, -1) } : { ...sum, fills: sum.fills + 2 },
  ];
  const wrong = misses.map((miss) => ({ label: formatSum(miss), fault: words.makes(formatAmount(amountOf(miss))) }));
  yield* tutor.ask(text, tutor.shuffled([{ label: formatSum(sum) }, ...wrong]));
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
  yield* askForSum(tutor, words.whichSumHeld(nameOf(tutor, first), nameOf(tutor, second), formatAmount(held)), sum);
  tutor.note = words.sumFound(fills, emptyings);
}

function* guessOtherWay(tutor: PourTutor, taken: Way, other: Way): Steps {
  const words = POUR_LESSON_WORDS[tutor.language];
  const [own, others] = [taken.turns.length, other.turns.length];
  const question = words.otherWay(nameOf(tutor, other.turns[0].spots[1]), own);
  const guess = yield* tutor.ask(
    question,
    words.comparisons.map((label) => ({ label })),
  );
  tutor.note = words.otherWayTakes(guess === 1 + Math.sign(others - own), others);
}

export function* teachCycle(tutor: PourTutor, ways: readonly Way[]): Steps<Ending> {
  const { language, puzzle } = tutor;
  const words = POUR_LESSON_WORDS[language];
  tutor.begin(ways[0]);
  const lead = words.cycleLead(puzzle.setup.tap ? null : nameOf(tutor, tutor.turns[0].spots[0]));
  yield* tutor.play((turn) => ({ ...cyclePrompt(tutor, turn), ...(tutor.moves.length === 0 && { cue: lead }) }));
  // The questions are about the cycle, so they are left out for a player who has strayed from it.
  const taken = ways.find(({ turns }) => formatMoves(movesOf(turns)) === formatMoves(tutor.moves));
  const other = ways.find((way) => way !== taken);
  if (taken) yield* findSum(tutor, taken);
  if (taken && other) yield* guessOtherWay(tutor, taken, other);
  return { summary: words.cycleSummary };
}
