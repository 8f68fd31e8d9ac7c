import type { Advice } from '../../../core/answer';
import type { Language } from '../../../core/language';
import type { Move, Position, Puzzle } from '../../../core/puzzle';
import { narratorFor } from '../../../families';
import { progress } from '../../../save/progress';
import { TEACHING_WORDS } from './words';

/** The jam that a hinted move avoids, or else what it achieves. It names a method only once the player has learnt it. */
export function hintReason(puzzle: Puzzle, position: Position, move: Move, advice: Advice, language: Language): string {
  const words = TEACHING_WORDS[language];
  const narrator = narratorFor(puzzle, language);
  const { ahead = [move], method } = advice.insight ?? {};
  const jams = advice.moves.map((other) => other.cost === 'dead' && narrator.jam?.(position, other.move));
  const reason =
    jams.find(Boolean) ||
    narrator.purpose?.(position, ahead) ||
    (advice.moves.length === 1 ? words.whyOnly : words.whyBest);
  const name = method && progress.get('learnt', method) && narrator.methodNames?.[method];
  return name ? words.byMethod(name, reason) : reason;
}
