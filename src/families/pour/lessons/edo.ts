// The Edo problem: won in 36 by one share at a time, and then in 26, with a riddle for each idea that saves a pour.

import type { Turn, Way } from '../../../core/method';
import { parseMoves } from '../../../core/moves';
import type { Move } from '../../../core/puzzle';
import { DETOUR } from '../../../ui/lesson/detours';
import type { Ending, Steps } from '../../../ui/lesson/step';
import type { Prompt } from '../../../ui/lesson/tutor';
import type { PourPuzzle } from '../rules/puzzle';
import { cyclePrompt } from './cycle';
import { EDO_WORDS } from './edoWords';
import { teachShares } from './shares';
import type { PourTutor } from './telling';

export const EDO = 'pour_32-10-10-10-7_32-0-0-0-0_8-8-8-8-0';

/** Of the shortest solutions, one that opens as the cycle does and ends with the cycle the other way round. */
const OPENING = '1.5-5.2-1.5-5.2';
const IDEAS = '5.3-2.5-5.4-2.5-1.2-3.4-2.5-5.3-2.5-1.2';
const ENDING = '4.5-5.1-4.5-5.1-4.5-1.4-4.5-5.1-4.5-1.4-4.5-5.1';
const [TUB, SEVEN] = [0, 4];

export function edoIn26(puzzle: PourPuzzle): Way {
  const { moves } = parseMoves(puzzle, `${OPENING}-${IDEAS}-${ENDING}`);
  const turns = moves.map((move, step): Turn => {
    const idea = step - OPENING.split('-').length;
    if (idea in EDO_WORDS.en.ideas) return { move, line: `idea ${idea}`, spots: [] };
    const line = move.from === TUB ? 'fill' : move.to === TUB ? 'empty' : 'pour';
    return { move, line, spots: idea < 0 ? [TUB, SEVEN, 1] : [TUB, 3, SEVEN] };
  });
  return { method: 'search', turns };
}

export function* teachEdo(tutor: PourTutor, [in36, in26]: readonly Way[]): Steps<Ending> {
  const words = EDO_WORDS[tutor.language];
  yield* teachShares(tutor, in36);
  const returns = tutor.moves.filter(({ to }) => to === TUB).length;
  const saving = tutor.moves.length - in26.turns.length;
  if (saving === 0) return { summary: words.summary };
  const guesses = [Math.floor(returns / 2), returns, returns + 3];
  const guess = yield* tutor.ask(
    words.howManyBack,
    guesses.map((count) => ({ label: String(count) })),
  );

  function promptFor(turn: Turn): Prompt {
    if (turn.spots.length > 0) return cyclePrompt(tutor, turn);
    const [riddle, insight] = words.ideas[Number(turn.line.split(' ')[1])];
    const harmOf = ({ to }: Move): string => (to === TUB ? words.nothingBack : words.notYet);
    return { riddle, cue: riddle, insight, harmOf };
  }

  tutor.title = words.save(saving);
  tutor.note = words.pourNothingBack(guesses[guess] === returns, returns);
  tutor.begin(in26);
  yield* tutor.play(
    (turn) => ({ ...promptFor(turn), cue: words.beginAsBefore, keepsCue: true }),
    ({ line }) => !line.startsWith('idea'),
  );
  yield* tutor.play(promptFor, ({ line }) => line.startsWith('idea') || line === DETOUR);
  yield* tutor.ask(words.whatIsLeft, [{ label: words.theCycle }, { label: words.newIdea, fault: words.noNewIdea }]);
  tutor.note = words.headStart;
  yield* tutor.play(promptFor);
  tutor.note = words.won;
  return { summary: words.summary };
}
