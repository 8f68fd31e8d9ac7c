// The Edo problem: won in 36 by one share at a time, and then in 26, with a riddle for each idea that saves a pour.

import { movesOf, type Turn, type Way } from '../../../core/method';
import { parseMoves, positionAfter } from '../../../core/moves';
import type { Move } from '../../../core/puzzle';
import { type Story, stageAt, writtenSum } from '../../../core/story';
import { sentences } from '../../../i18n/phrases';
import type { Prompt } from '../../../ui/lesson/prompt';
import type { Ending, Steps } from '../../../ui/lesson/step';
import type { PourPuzzle } from '../rules/puzzle';
import { pourStory } from '../story';
import { MOVES_OF_2010, STAGES_OF_2010 } from '../story/edo';
import { cyclePrompt } from './cycle';
import { EDO_WORDS, unbroken } from './edoWords';
import { teachShares } from './shares';
import type { PourTutor } from './telling';

const [TUB, LAST_TEN, SEVEN] = [0, 3, 4];
const RIDDLES = EDO_WORDS.en.ideas.length;

/** A riddle's line is its move's number, and it may speak of every vessel. The moves after the riddles are the cycle. */
export function edoIn26(puzzle: PourPuzzle): Way {
  const turns = parseMoves(puzzle, MOVES_OF_2010).moves.map((move, step): Turn => {
    if (step < RIDDLES) return { move, line: String(step), spots: [...puzzle.start.keys()] };
    const line = move.from === TUB ? 'fill' : move.to === TUB ? 'empty' : 'pour';
    return { move, line, spots: [TUB, LAST_TEN, SEVEN] };
  });
  return { method: 'search', turns };
}

function isRiddle({ line }: Turn): boolean {
  return Number(line) < RIDDLES;
}

/** The story of the player's own game as it is to go on, so that it names the 10s that they really use. */
function storyOf({ puzzle, moves, turns }: PourTutor): Story {
  return pourStory(puzzle, [...moves, ...movesOf(turns)], puzzle.start);
}

function* saveMoves(tutor: PourTutor, in26: Way): Steps<Ending> {
  const { puzzle, narrator, language } = tutor;
  const words = EDO_WORDS[language];
  const route = movesOf(in26.turns);
  const sumsOf = ({ stages }: Story): string => stages.map(({ sum }) => sum).join();
  const sumsOf2010 = sumsOf(pourStory(puzzle, route, puzzle.start));
  const titlesOf = (story: Story): readonly string[] =>
    sumsOf(story) === sumsOf2010 ? STAGES_OF_2010[language] : story.stages.map(({ title }) => title(language));

  /** What these vessels hold after so many of the 26 moves, whichever of the 10s now stands for which. */
  function factsAt(step: number, { spots }: Turn): Prompt['facts'] {
    const planned = positionAfter(puzzle, route, step);
    return in26.turns[step].spots.map((spot, nth) => ({ spot: Number(spots[nth]), value: planned[Number(spot)] }));
  }

  function promptFor(turn: Turn): Prompt {
    const story = storyOf(tutor);
    const made = tutor.moves.length;
    const stage = stageAt(story, made);
    if (made > 0) tutor.title = `${stage + 1} · ${titlesOf(story)[stage]}`;
    if (!isRiddle(turn)) return { ...cyclePrompt(tutor, turn), story };
    // A move with no insight of its own is followed by its reason.
    if (made > 0) tutor.note ||= story.beat(made - 1).reason?.(language) ?? '';
    const [riddle, insight] = words.ideas[Number(turn.line)];
    const reason = story.beat(made).reason?.(language);
    return {
      riddle,
      facts: factsAt(Number(turn.line), turn),
      cue: '',
      action: sentences(language, narrator.proposal(tutor.position, turn.move), reason),
      insight,
      story,
      harmOf: ({ to }: Move) => (to === TUB ? words.nothingBack : words.notYet),
    };
  }

  const title = words.save(tutor.moves.length - route.length);
  tutor.title = title;
  const returns = tutor.moves.filter(({ to }) => to === TUB).length;
  const guesses = [Math.floor(returns / 2), returns, returns + 3];
  const guess = yield* tutor.ask(
    words.howManyBack,
    guesses.map((count) => ({ label: String(count) })),
  );
  tutor.note = words.pourNothingBack(guesses[guess] === returns, returns);
  tutor.begin(in26);
  tutor.promptAfresh();
  yield* tutor.play(promptFor, isRiddle);
  if (tutor.holds(factsAt(RIDDLES, tutor.turns[0]))) {
    const options = [{ label: words.theCycle }, { label: words.newIdea, fault: words.noNewIdea }];
    yield* tutor.ask(words.whatIsLeft, options, { story: storyOf(tutor) });
    tutor.note = words.headStart;
  }
  yield* tutor.play(promptFor);
  tutor.title = title;
  tutor.note = words.won;
  const story = storyOf(tutor);
  return {
    summary: story.stages.map((stage, nth) => words.stage(titlesOf(story)[nth], unbroken(writtenSum(stage) ?? ''))),
  };
}

export function* teachEdo(tutor: PourTutor, [in36, in26]: readonly Way[]): Steps<Ending> {
  const ending = yield* teachShares(tutor, in36);
  const saving = tutor.moves.length - in26.turns.length;
  if (saving === 0) return ending;
  return {
    ...ending,
    onward: { to: 'play', ids: [tutor.puzzle.id] },
    sequel: { label: EDO_WORDS[tutor.language].save(saving), teach: () => saveMoves(tutor, in26) },
  };
}
