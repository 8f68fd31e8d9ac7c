import type { Investigation, InvestigationWords, Sizes } from '../core/investigation';
import { range, sum } from '../core/numbers';
import type { Dictionary } from '../i18n/dictionary';
import { frogsInARow } from './leap/levels/investigation';
import { FROGS_WORDS } from './leap/words/investigationWords';

export interface Case {
  readonly id: string;
  readonly sizes: Sizes;
}

export interface Topic extends Investigation {
  /** Stands in a link or a set as a puzzle's id does. */
  readonly id: string;
  readonly words: Dictionary<InvestigationWords>;
  readonly cases: readonly Case[];
  fewest(sizes: Sizes): number;
}

function topic(id: string, investigation: Investigation, words: Topic['words']): Topic {
  const counts = range(investigation.most).map((index) => index + 1);
  const cases = counts.flatMap((one) =>
    counts.map((other): Case => ({ id: investigation.idOf([one, other]), sizes: [one, other] })),
  );
  return { ...investigation, id, words, cases, fewest: (sizes) => sum(investigation.shortest(sizes)) };
}

/** A family may offer any number, or none. */
export const TOPICS: readonly Topic[] = [topic('leap_investigation', frogsInARow, FROGS_WORDS)];

export function topicOf(id: string): Topic | undefined {
  return TOPICS.find((one) => one.id === id);
}
