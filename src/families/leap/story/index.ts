// A route of hops, told by the shapes that the frogs make. Its chain lists the frogs that move, like ones together.
import type { Language } from '../../../core/language';
import { sum } from '../../../core/numbers';
import type { Move, Position } from '../../../core/puzzle';
import {
  type Aim,
  type Beat,
  FARTHEST_AIM,
  type Link,
  type Spoiling,
  type Stage,
  type Story,
  stageAt,
} from '../../../core/story';
import type { LeapPuzzle } from '../rules/puzzle';
import { isFrog, isNumbered, WHITE } from '../rules/setup';
import { reasonFor, setbackOf } from './reasons';
import { cutsOf } from './stages';
import { alternationOf, runEnds, sweepEnds, type Trail, trailOf } from './trail';
import { wordCut, wordReason } from './wording';
import { LEAP_STORY_WORDS as WORDS } from './words';

/** An aim any nearer would be no more than the arrow says. */
const NEAREST_AIM = 3;
/** More runs than this are too many to list in a line. */
const MOST_RUNS = 11;

/** A numbered frog is a link of its own. Frogs of one colour that move one after another are a link together. */
function chainOf({ leaps }: Trail): Link[] {
  const ends = runEnds(leaps, (one, next) => one.frog === next.frog && !isNumbered(one.frog));
  return ends.map((step, index) => {
    const { frog } = leaps[step - 1];
    if (isNumbered(frog)) return { label: String(frog), step };
    return { label: `×${step - (ends[index - 1] ?? 0)}`, step, tone: frog === WHITE ? 'light' : 'dark' };
  });
}

/** The steps at which there is a shape to aim for: the end of each stage, and of each sweep that is far enough on. */
function aimSteps({ leaps }: Trail, stages: readonly Stage[]): number[] {
  const sweeps = new Set(sweepEnds(leaps));
  const steps: number[] = [];
  for (let step = 1; step <= leaps.length; step++) {
    const moves = step - (steps.at(-1) ?? 0);
    if (stages.some(({ end }) => end === step) || moves >= (sweeps.has(step) ? NEAREST_AIM : FARTHEST_AIM))
      steps.push(step);
  }
  return steps;
}

export function leapStory(puzzle: LeapPuzzle, moves: readonly Move[], from: Position): Story {
  const trail = trailOf(puzzle, moves, from);
  const { positions, leaps } = trail;
  const chain = chainOf(trail);
  const cuts = cutsOf(puzzle, trail);
  const stages = cuts.map(
    (cut, index): Stage => ({ end: cut.end, title: (language) => wordCut(cut, index === 0, language), chain }),
  );
  const aims = aimSteps(trail, stages);

  function aimAt(step: number): Aim {
    const index = aims.findIndex((aim) => aim > step);
    const [start, end] = [aims[index - 1] ?? 0, aims[index]];
    const pads = new Set(leaps.slice(start, end).flatMap((leap) => [leap.from, leap.to]));
    const toCome = leaps.slice(step, end);
    function text(language: Language): string {
      const words = WORDS[language].aims;
      const homes = toCome.filter(({ isHome }) => isHome).length;
      const pairs = sum(toCome.map(({ passed }) => passed.length));
      const isInterlacing = cuts[stageAt({ stages }, step)].kind === 'interlace';
      if (end === moves.length) return words.goal;
      if (isInterlacing && alternationOf(positions[end]) > alternationOf(positions[start])) return words.alternates;
      if (homes > 0) return words.home(homes);
      return pairs > 0 ? words.passes(pairs) : words.prepares;
    }
    const holdings = [...pads].sort((one, other) => one - other).map((spot) => ({ spot, value: positions[end][spot] }));
    return { step: end, holdings, text };
  }

  /** The colour whose turn it is says in full what the chain's figures count. */
  function chainAt(step: number): Link[] {
    const index = chain.findIndex((link) => link.step > step);
    const link = chain[index];
    const length = link.step - (chain[index - 1]?.step ?? 0);
    return link.tone ? chain.with(index, { ...link, inFull: (language) => WORDS[language].turn(length) }) : chain;
  }

  function beat(step: number): Beat {
    const reason = reasonFor(puzzle, trail, step);
    const aim = aimAt(step);
    const leap = leaps[step];
    return {
      aim,
      chain: chainAt(step),
      reason: reason && ((language) => wordReason(leap, reason, setbackOf(puzzle, leap), language)),
      weight: stages.some(({ end }) => end === step + 1) ? 'stage' : aim.step === step + 1 ? 'link' : 'routine',
    };
  }

  function stamped(step: number): number[] {
    const toBeLeft = new Set(leaps.slice(step).map((leap) => leap.from));
    return puzzle.spots.filter((pad) => isFrog(positions[step][pad]) && !toBeLeft.has(pad));
  }

  function idea(language: Language): string {
    const jumps = leaps.filter(({ over }) => over.length > 0).length;
    const isByTurns = puzzle.oneWay && cuts[0].kind === 'interlace' && chain.length <= MOST_RUNS;
    if (isByTurns) return WORDS[language].runs(chain.map(({ label }) => label.slice(1)).join(', '));
    return WORDS[language].idea(jumps, leaps.length - jumps);
  }

  function spoiltBy(move: Move): Spoiling | null {
    return stamped(0).includes(Number(move.from)) ? { text: (language) => WORDS[language].spoils } : null;
  }

  return { moves, stages, idea, beat, stamped, spoiltBy };
}
