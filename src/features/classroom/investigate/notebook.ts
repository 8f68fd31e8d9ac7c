import type { Sizes } from '../../../core/investigation';
import type { Topic } from '../../../families/topics';
import type { Save } from '../../../save/save';
import type { WayBack } from '../../../shell/BackLink';
import type { Findings } from '../model/findings';
import type { PupilWork } from '../model/results';
import type { PuzzleSet } from '../model/set';

/** One person's investigation: its topic, its address, and the save that holds their findings. */
export interface Notebook {
  readonly topic: Topic;
  readonly address: string;
  readonly save: Save;
  readonly back: WayBack;
  /** The set that it is a part of, whose switches apply and whose puzzles must not be given away. */
  readonly set: PuzzleSet | null;
}

/** What each step of the investigation's page is given. */
export interface StepProps {
  readonly notebook: Notebook;
  readonly work: PupilWork;
  readonly findings: Findings;
}

/** Why a case is no test of a rule: its answer is known already, or seeing it played would give away a puzzle of the set. */
export function whyNotGuess({ marks }: PupilWork, id: string, set: PuzzleSet | null): 'known' | 'inSet' | null {
  const mark = marks.get(id);
  if (mark?.isSolved || mark?.guess !== undefined) return 'known';
  return set?.items.includes(id) ? 'inSet' : null;
}

/** The case that a pupil is first offered to predict: an even one, well beyond those that they have seen. */
export function suggestedGuess({ wins, guesses }: Findings, topic: Topic): Sizes {
  const size = Math.min(topic.most, 2 + Math.max(0, ...[...wins, ...guesses].flatMap(({ sizes }) => sizes)));
  return [size, size];
}

export function caseLink({ address }: Notebook, sizes: Sizes, way?: 'watch'): string {
  return `${address}/${sizes.join('-')}${way ? `/${way}` : ''}`;
}
