// What a lesson has to say about a move, and how that fades as the same line of a method comes up again.
import type { ReactNode } from 'react';
import type { Language } from '../../core/language';
import type { Holding } from '../../core/marks';
import type { Move } from '../../core/puzzle';
import type { Story } from '../../core/story';
import { sentences } from '../../i18n/phrases';
import { LESSON_WORDS } from './words';

export interface Prompt {
  /** What to notice on the board. */
  readonly cue: string;
  /** What to do about it. If this is left out, the narrator names the move. */
  readonly action?: string;
  /** What the words take to be on the board. Where any of it is not, the tutor says none of them. */
  readonly facts?: readonly Holding[];
  /** Leaves the move for the player to find, the first time that its line comes up. */
  readonly riddle?: string;
  /** Follows the riddle, if the player's move does just what the lesson's own would. */
  readonly insight?: string;
  /** The cue never fades, because the move follows from a plan and cannot be read off the board. */
  readonly keepsCue?: boolean;
  /** If this is left out, the figure is the position that the move leads to. */
  readonly figure?: ReactNode;
  /** Takes the figure's place once the prompts have faded. */
  readonly reminder?: ReactNode;
  readonly story?: Story;
  /** What harm another move does, if it does any that can be seen. */
  harmOf?(move: Move): string | null;
}

/** The move is shown or set as a riddle; then there is only a cue; and after that it is the player's own. */
export type Support = 'shown' | 'cued' | 'own';

export function supportAfter(timesSeen: number): Support {
  return timesSeen === 0 ? 'shown' : timesSeen === 1 ? 'cued' : 'own';
}

/** `help` is the prompt in full. */
export function textOf({ cue, riddle, keepsCue }: Prompt, support: Support, help: string, language: Language): string {
  const words = LESSON_WORDS[language];
  if (support === 'shown') return riddle ?? help;
  if (support === 'cued') return cue ? sentences(language, cue, words.whatNow) : help;
  return keepsCue ? cue : words.yourMove;
}
