import { useEffect, useState } from 'react';
import { links } from '../../address/links';
import type { Wish } from '../../generator/generator';
import { LEVELS } from '../../levels';
import { progress } from '../../save/progress';
import { useSolver } from '../../shell/useSolver';
import { recall, remember } from '../../ui/visit';
import type { Question } from '../../worker/client';

interface PuzzleMaker {
  readonly state: 'idle' | 'making' | 'failed';
  /** Has the worker make a puzzle that is new to the player, and opens it. */
  order(wish: Wish): void;
}

export function useGenerator(): PuzzleMaker {
  const [question, setQuestion] = useState<Question<string> | null>(null);
  const { reply: id, retry } = useSolver(question);
  useEffect(() => {
    if (!id) return;
    remember('last', id, 'endless');
    location.hash = links.play(id);
  }, [id]);

  function order(wish: Wish): void {
    const known = [...LEVELS.map((level) => level.id), ...progress.names('best'), ...progress.names('game')];
    const seed = String(Math.random());
    const last = recall<string>('last', 'endless');
    setQuestion((): Question<string> => (solver) => solver.generate({ wish, seed, known, last }));
  }

  return { state: retry ? 'failed' : question ? 'making' : 'idle', order };
}
