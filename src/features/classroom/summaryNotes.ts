import type { Summary } from './model/summary';
import type { SET_WORDS } from './words';

/** What goes with a result, in the same words for the pupil who hands it in and the teacher who reads it. */
export function summaryNotes({ findings, helps, restarts }: Summary, words: typeof SET_WORDS.en): string[] {
  return [
    findings?.guesses ? words.predictions(findings.right, findings.guesses) : '',
    helps > 0 ? words.helped : '',
    restarts > 0 ? words.restarts(restarts) : '',
  ].filter(Boolean);
}
