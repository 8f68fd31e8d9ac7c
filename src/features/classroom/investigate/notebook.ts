import type { Sizes } from '../../../core/investigation';
import type { Topic } from '../../../families/topics';
import type { Save } from '../../../save/save';
import type { WayBack } from '../../../shell/BackLink';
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

export function caseLink({ address }: Notebook, sizes: Sizes, way?: 'watch'): string {
  return `${address}/${sizes.join('-')}${way ? `/${way}` : ''}`;
}
