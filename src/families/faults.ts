import type { Fault } from '../core/result';
import { tell } from '../i18n/dictionary';
import type { Language } from '../i18n/language';
import { type LeapFaultWords, leapFaultWords } from './leap/words/faultWords';
import type { LeapWords } from './leap/words/words';
import { type PourFaultWords, pourFaultWords } from './pour/words/faultWords';
import type { PourWords } from './pour/words/words';

// This closes core's `Fault` and `Obstacle`: a key that no family words, or wrong facts, will not compile.
declare module '../core/result' {
  interface Wordings {
    faults: PourFaultWords | LeapFaultWords;
    obstacles: PourWords['obstacles'] | LeapWords['obstacles'];
  }
}

/** Words a fault found in an id, however broken, or in a route for the puzzle with that id. */
export function wordFault(id: string, fault: Fault, language: Language): string {
  const [pour, leap] = [pourFaultWords(language), leapFaultWords(language)];
  // Where both families word a key, the id's own family has the last word.
  return tell(id.startsWith('leap') ? { ...pour, ...leap } : { ...leap, ...pour }, fault);
}
