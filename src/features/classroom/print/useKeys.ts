import { useCallback } from 'react';
import type { Answer } from '../../../core/answer';
import type { Move } from '../../../core/puzzle';
import { topicOf } from '../../../families/topics';
import { type Asked, useSolver } from '../../../shell/useSolver';
import type { Solver } from '../../../worker/client';

/** A longer solution would fill pages that nobody reads. */
export const LONGEST_KEY = 300;

export interface Key {
  readonly answer: Answer;
  readonly moves: readonly Move[] | null;
}

/** The answer to each puzzle among the items, by its id. */
export function useKeys(items: readonly string[]): Asked<ReadonlyMap<string, Key>> {
  return useSolver(
    useCallback(
      async (solver: Solver) => {
        const keys = new Map<string, Key>();
        for (const id of items.filter((item) => !topicOf(item))) {
          const answer = await solver.answer(id);
          const found = answer.kind === 'solvable' && answer.optimal <= LONGEST_KEY && (await solver.solution(id, []));
          keys.set(id, { answer, moves: typeof found === 'object' ? found.moves : null });
        }
        return keys;
      },
      [items],
    ),
  );
}
