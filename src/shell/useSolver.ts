import { useEffect, useState } from 'react';
import { type Question, SolverClient } from '../worker/client';

export interface Asked<Reply> {
  /** Undefined until it comes. */
  readonly reply?: Reply;
  readonly searched: number;
  /** Set if the solver has failed: it asks again. */
  readonly retry: (() => void) | null;
}

const UNANSWERED = { searched: 0, retry: null };

/** Puts a question to a worker of its own, which ends when the question changes. Memoise the question. */
export function useSolver<Reply>(question: Question<Reply> | null, delayMs = 0): Asked<Reply> {
  const [state, setState] = useState<Asked<Reply> & { question: unknown }>({ ...UNANSWERED, question });
  useEffect(() => {
    if (!question) return;
    const client = new SolverClient();
    const wanted = new AbortController();
    const report = (news: Partial<Asked<Reply>>): void => {
      if (!wanted.signal.aborted) setState({ ...UNANSWERED, question, ...news });
    };
    const ask = (): void => {
      client
        .ask(question, wanted.signal, (searched) => report({ searched }))
        .then(
          (reply) => report({ reply }),
          () => report({ retry }),
        )
        .finally(() => client.rest());
    };
    const retry = (): void => {
      report({});
      ask();
    };
    const timer = setTimeout(ask, delayMs);
    return () => {
      clearTimeout(timer);
      wanted.abort();
    };
  }, [question, delayMs]);
  return state.question === question ? state : UNANSWERED;
}
