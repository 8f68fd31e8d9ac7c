import { useEffect, useState } from 'react';
import { type Question, SolverClient } from '../worker/client';

export interface Asked<Reply> {
  /** Undefined until it comes. */
  readonly reply?: Reply;
  readonly searched: number;
  readonly failed: boolean;
}

const UNANSWERED = { searched: 0, failed: false };

/** Puts a question to a worker of its own, which ends when the question changes. Memoise the question. */
export function useSolver<Reply>(question: Question<Reply> | null, delayMs = 0): Asked<Reply> {
  const [state, setState] = useState<Asked<Reply> & { question: unknown }>({ ...UNANSWERED, question });
  useEffect(() => {
    if (!question) return;
    const client = new SolverClient();
    let searched = 0;
    const timer = setTimeout(async () => {
      const onProgress = (positions: number): void => {
        searched = positions;
        setState((old) =>
          old.question === question && old.reply !== undefined ? old : { question, searched, failed: false },
        );
      };
      try {
        setState({ question, reply: await client.ask(question, onProgress), searched, failed: false });
      } catch {
        setState({ question, searched, failed: true });
      }
      client.close();
    }, delayMs);
    return () => {
      clearTimeout(timer);
      client.close();
    };
  }, [question, delayMs]);
  return state.question === question ? state : UNANSWERED;
}
