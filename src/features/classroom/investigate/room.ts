import type { Sizes } from '../../../core/investigation';
import type { Topic } from '../../../families/topics';
import type { Save } from '../../../save/save';
import type { Policy } from '../../../session/policy';
import type { WayBack } from '../../../shell/BackLink';

/** Where an investigation is carried out: by itself, or in a set. */
export interface Room {
  readonly topic: Topic;
  readonly address: string;
  readonly save: Save;
  readonly policy: Policy;
  readonly back: WayBack;
  /** Puzzles whose solutions must not be played to the pupil. */
  readonly secrets: readonly string[];
}

export function caseLink({ address }: Room, sizes: Sizes, way?: 'watch'): string {
  return `${address}/${sizes.join('-')}${way ? `/${way}` : ''}`;
}
