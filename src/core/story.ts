// The story of a route: why each move is made. Hints, the replay, tables and the result all read it.
import type { Language } from './language';
import type { Holding, Marks } from './marks';
import type { Move } from './puzzle';

export type Phrase = (language: Language) => string;

/** One thing that a route makes on its way: an amount, or a run of moves by like pieces. */
export interface Link {
  readonly label: string;
  /** How many moves are made when it is there. */
  readonly step: number;
  /** What turns the link before into this one, such as "+10−7". */
  readonly via?: string;
  /** Shown in place of a label that would not explain itself. */
  readonly inFull?: Phrase;
  /** A word that tells it from its equals, such as "third". */
  readonly note?: Phrase;
  /** The colour of the pieces that it stands for. */
  readonly tone?: 'light' | 'dark';
}

export interface Stage {
  /** How many moves are made at its end. */
  readonly end: number;
  readonly title: Phrase;
  readonly chain: readonly Link[];
  /** The wanted amount that it makes, in whole measures: `8=32-10-2*7`. */
  readonly sum?: string;
}

/** What the next few moves make for. It is the same for every move until it is reached. */
export interface Aim {
  readonly step: number;
  readonly holdings: readonly Holding[];
  /** Says what it is, and what it is for. */
  readonly text: Phrase | null;
}

/** What there is to tell of one move. */
export interface Beat {
  readonly aim: Aim;
  /** The chain that leads through the aim. */
  readonly chain: readonly Link[];
  readonly reason: Phrase | null;
  /** Set where the move works ahead for a later stage, and says what for. */
  readonly aside?: Phrase;
  readonly working?: Marks['working'];
  /** Whether the move only prepares, makes a link, or makes what its stage is for. */
  readonly weight: 'routine' | 'link' | 'stage';
}

export interface Spoiling {
  readonly text: Phrase;
  /** The step at which the route puts the thing to use, if it has yet to. */
  readonly usedAt?: number;
}

export interface Story {
  readonly moves: readonly Move[];
  /** They cover the route, end to end. A route that has no story has none. */
  readonly stages: readonly Stage[];
  /** The idea that won, in a line. */
  readonly idea: Phrase | null;
  /** Tells the move that is made after `step` others. */
  beat(step: number): Beat;
  /** The spots whose contents are finished after `step` moves. */
  stamped(step: number): number[];
  /** Says what another first move would undo that this route needs, if anything. */
  spoiltBy(move: Move): Spoiling | null;
}

/** The most moves that a hint asks a player to see ahead. */
export const FARTHEST_AIM = 8;

/** For a route that stops short of the goal, and for a family that tells no stories: each move is its own aim. */
export function plainStory(moves: readonly Move[]): Story {
  return {
    moves,
    stages: [],
    idea: null,
    beat: (step) => ({ aim: { step: step + 1, holdings: [], text: null }, chain: [], reason: null, weight: 'routine' }),
    stamped: () => [],
    spoiltBy: () => null,
  };
}

/** The index of the stage to which the move after `step` others belongs; -1 if there are no stages. */
export function stageAt({ stages }: Pick<Story, 'stages'>, step: number): number {
  return stages.findIndex(({ end }) => step < end);
}

export function startOfStage({ stages }: Pick<Story, 'stages'>, index: number): number {
  return stages[index - 1]?.end ?? 0;
}

const SIGNS: Readonly<Record<string, string>> = { '=': ' = ', '+': ' + ', '-': ' − ', '*': '×' };

/** Such as "8 = 32 − 10 − 2×7". Null where a stage has no sum, or one that says no more than "5 = 5". */
export function writtenSum({ sum }: Pick<Stage, 'sum'>): string | null {
  return sum && /[-+*]/.test(sum) ? sum.replace(/[-+*=]/g, (sign) => SIGNS[sign]) : null;
}
