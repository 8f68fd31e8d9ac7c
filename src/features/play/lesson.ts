import { movesMade, startsWith } from '../../core/game';
import { parseMoves } from '../../core/moves';
import type { Spot } from '../../core/puzzle';
import { levelOf } from '../../levels';
import type { Session } from '../../session/session';

export interface Lesson {
  readonly says: 'lessonFrom' | 'lessonTo' | 'lessonNext' | 'lessonDone';
  readonly pointsAt: Spot | null;
}

/** The next step of a first level's lesson, for as long as the player keeps to it. It needs a room that allows hints. */
export function lessonOf(session: Session): Lesson | null {
  const {
    puzzle,
    timeline: { game },
    mode,
    selected,
  } = session.state;
  const text = levelOf(puzzle.id)?.lesson;
  if (!text || mode.kind !== 'game' || game.standing === 'borrowed' || !session.offers('hint')) return null;
  const { moves } = parseMoves(puzzle, text);
  if (!startsWith(moves, movesMade(game))) return null;
  const next = moves.at(game.cursor);
  if (!next) return selected === null ? { says: 'lessonDone', pointsAt: null } : null;
  if (selected === next.from) return { says: 'lessonTo', pointsAt: next.to };
  if (selected !== null) return null;
  return { says: game.cursor === 0 ? 'lessonFrom' : 'lessonNext', pointsAt: next.from };
}
