import type { Investigation, Sizes } from '../core/investigation';
import { range, sum } from '../core/numbers';
import { FAMILY_WORDS } from '.';

export interface Case {
  readonly id: string;
  readonly sizes: Sizes;
}

/** An investigation with its cases listed. */
export interface Topic extends Investigation {
  readonly cases: readonly Case[];
  fewest(sizes: Sizes): number;
}

function topic(investigation: Investigation): Topic {
  const counts = range(investigation.most).map((index) => index + 1);
  const cases = counts.flatMap((one) =>
    counts.map((other): Case => ({ id: investigation.idOf([one, other]), sizes: [one, other] })),
  );
  return { ...investigation, cases, fewest: (sizes) => sum(investigation.shortest(sizes)) };
}

export const TOPICS: readonly Topic[] = Object.values(FAMILY_WORDS)
  .flatMap((words) => words.investigations ?? [])
  .map(topic);

export function topicOf(id: string): Topic | undefined {
  return TOPICS.find((one) => one.id === id);
}
