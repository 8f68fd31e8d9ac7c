import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { Answer } from '../../core/answer';
import { type Asked, useSolver } from '../../shell/useSolver';
import type { Draft, FamilyEditor, Remedy } from '../../ui/familyEditor';
import { usePreferences } from '../../ui/preferences';
import type { Solver } from '../../worker/client';

export const MOST_UNASKED = 1_000_000;
const TYPING_PAUSE_MS = 200;

/** The solver's answer. It is null for a large puzzle, until the player insists. */
export function useAnswer(id: string | null): [Asked<Answer | null>, boolean, (insists: boolean) => void] {
  const [insistedOn, insistOn] = useState<string | null>(null);
  const insists = id !== null && insistedOn === id;
  const question = useMemo(
    () => (id ? (solver: Solver) => (insists ? solver.answer(id) : solver.answerWithin(id, MOST_UNASKED)) : null),
    [id, insists],
  );
  return [useSolver(question, TYPING_PAUSE_MS), insists, (on) => insistOn(on ? id : null)];
}

/** The first of the remedies that works; null if none does, and undefined until that is known. */
export function useRemedy(
  editor: FamilyEditor,
  fields: object,
  remedies: readonly Remedy[] | null,
): Remedy | null | undefined {
  const { language } = usePreferences();
  async function firstThatWorks(solver: Solver): Promise<Remedy | null> {
    for (const remedy of remedies ?? []) {
      const { drawing, problem } = editor.read({ ...fields, ...remedy.change }, language);
      const answer = drawing && !problem ? await solver.answerWithin(drawing.puzzle.id, MOST_UNASKED) : null;
      if (answer?.kind === 'solvable' && answer.optimal > 0) return remedy;
    }
    return null;
  }
  return useSolver(useMemo(() => remedies && firstThatWorks, [remedies])).reply;
}

/** The search for the hardest goal, if one is wanted, and how to begin it. It ends when the draft changes. */
export function useHardest(draft: Draft, onFound: (id: string) => void): [Asked<Hardest> | null, () => void] {
  const [wantedFor, wantFor] = useState<Draft | null>(null);
  const id = wantedFor === draft ? draft.drawing?.puzzle.id : undefined;
  const asked = useSolver(useMemo(() => (id ? (solver: Solver) => solver.hardestGoal(id) : null), [id]));
  const take = useEffectEvent(onFound);
  useEffect(() => {
    if (asked.reply?.ok) take(asked.reply.value);
  }, [asked.reply]);
  return [id ? asked : null, () => wantFor(draft)];
}

type Hardest = Awaited<ReturnType<Solver['hardestGoal']>>;
