import { useCallback, useState } from 'react';
import { puzzleOf } from '../../../families';
import { type Asked, useSolver } from '../../../shell/useSolver';
import type { Solver } from '../../../worker/client';
import { type Stumble, stumblesIn } from '../model/mistakes';
import type { SetResults } from '../model/results';
import { puzzleIdsOf } from '../model/set';

export interface Judgement {
  /** The fewest moves, by puzzle. */
  readonly bests: ReadonlyMap<string, number>;
  /** The commonest first. */
  readonly stumbles: readonly Stumble[];
}

const NOTHING_YET: Judgement = { bests: new Map(), stumbles: [] };

/**
 * What the solver makes of a class's games, as far as is wanted: the bests, the stumbles too, or nothing yet.
 * It comes puzzle by puzzle, so that a slow one does not hold back the earlier ones.
 */
export function useJudgement(
  results: SetResults,
  wanted: 'bests' | 'stumbles' | null,
): Judgement & { readonly asked: Asked<true> } {
  const [latest, setLatest] = useState({ ...NOTHING_YET, results });
  const judge = useCallback(
    async (solver: Solver): Promise<true> => {
      let { stumbles } = NOTHING_YET;
      for (const id of puzzleIdsOf(results.set)) {
        if (!results.pupils.some(({ marks }) => marks.has(id))) continue;
        const answer = await solver.answer(id);
        if (answer.kind !== 'solvable') continue;
        if (wanted === 'stumbles') {
          const found = await stumblesIn(puzzleOf(id), results.pupils, (moves) => solver.distancesAlong(id, moves));
          stumbles = [...stumbles, ...found].sort((one, other) => other.pupils - one.pupils);
        }
        setLatest(({ bests }) => ({ bests: new Map(bests).set(id, answer.optimal), stumbles, results }));
      }
      return true;
    },
    [results, wanted],
  );
  const stumbles = latest.results === results ? latest.stumbles : [];
  return { bests: latest.bests, stumbles, asked: useSolver(wanted && judge) };
}
