import { type Family, isFamily } from '../core/family';
import type { Note } from '../core/result';
import { type Dictionary, tell } from '../i18n/dictionary';
import { FAULT_WORDS } from '../i18n/faultWords';
import type { Language } from '../i18n/language';
import { LEAP_FAULT_WORDS } from './leap/faultWords';
import { POUR_FAULT_WORDS } from './pour/faultWords';

const FAULTS: Readonly<Record<Family, Dictionary<object>>> = { pour: POUR_FAULT_WORDS, leap: LEAP_FAULT_WORDS };

/** Words a fault found in an id, however broken, or in a route for the puzzle with that id. */
export function wordFault(id: string, fault: Note, language: Language): string {
  const [family] = id.split('_', 1);
  return tell((isFamily(family) ? FAULTS[family] : FAULT_WORDS)[language], fault);
}
