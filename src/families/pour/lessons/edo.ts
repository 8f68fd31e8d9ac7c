// The Edo problem: won in 36 by one share at a time, and then in 26, with a riddle for each idea that saves a pour.

import { movesOf, type Turn, type Way } from '../../../core/method';
import { parseMoves } from '../../../core/moves';
import type { Move } from '../../../core/puzzle';
import { stageAt, writtenSum } from '../../../core/story';
import { sentences } from '../../../i18n/phrases';
import type { Ending, Steps } from '../../../ui/lesson/step';
import type { Prompt } from '../../../ui/lesson/tutor';
import type { PourPuzzle } from '../rules/puzzle';
import { pourStory } from '../story';
import { MOVES_OF_2010, STAGES_OF_2010 } from '../story/edo';
import { cyclePrompt } from './cycle';
import { EDO_WORDS } from './edoWords';
import { teachShares } from './shares';
import type { PourTutor } from './telling';

const [TUB, LAST_TEN, SEVEN] = [0, 3, 4];

/** A riddle's line is its move's number. The moves after the riddles are the cycle. */
export function edoIn26(puzzle: PourPuzzle): Way {
  const turns = parseMoves(puzzle, MOVES_OF_2010).moves.map((move, step): Turn => {
    if (step in EDO_WORDS.en.ideas) return { move, line: String(step), spots: [] };
    const line = move.from === TUB ? 'fill' : move.to === TUB ? 'empty' : 'pour';
    return { move, line, spots: [TUB, LAST_TEN, SEVEN] };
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

  const { puzzle, narrator, language } = tutor;
  const story = pourStory(puzzle, movesOf(in26.turns), puzzle.start);
  const titles = STAGES_OF_2010[language];

  function promptFor(turn: Turn): Prompt {
    const stage = stageAt(story, tutor.moves.length);
    if (tutor.moves.length > 0) tutor.title = `${stage + 1} · ${titles[stage]}`;
    if (turn.spots.length > 0) return cyclePrompt(tutor, turn);
    const step = Number(turn.line);
    const [riddle, insight] = words.ideas[step];
    const reason = story.beat(step).reason?.(language);
    const harmOf = ({ to }: Move): string => (to === TUB ? words.nothingBack : words.notYet);
    const action = sentences(language, narrator.proposal(tutor.position, turn.move), reason);
    return { riddle, cue: '', action, insight: insight || reason, harmOf };
  }

  tutor.title = words.save(saving);
  tutor.note = words.pourNothingBack(guesses[guess] === returns, returns);
  tutor.begin(in26);
  yield* tutor.play(promptFor, ({ spots }) => spots.length === 0);
  yield* tutor.ask(words.whatIsLeft, [{ label: words.theCycle }, { label: words.newIdea, fault: words.noNewIdea }]);
  tutor.note = words.headStart;
  yield* tutor.play(promptFor);
  tutor.title = words.save(saving);
  tutor.note = words.won;
  return { summary: story.stages.map((stage, index) => words.stage(titles[index], writtenSum(stage) ?? '')) };
}
