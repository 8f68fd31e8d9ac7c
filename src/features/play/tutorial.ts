import { movesMade, startsWith } from '../../core/game';
import { parseMoves } from '../../core/moves';
import type { Spot } from '../../core/puzzle';
import { levelOf } from '../../levels';
import type { Session } from '../../session/session';

export interface TutorialStep {
  readonly says: 'lessonFrom' | 'lessonTo' | 'lessonNext' | 'lessonDone';
  readonly pointsAt: Spot | null;
}

/** A first level points out its opening moves, for as long as the player keeps to them and hints are allowed. */
export function tutorialStep(session: Session): TutorialStep | null {
  const { puzzle, mode, selected } = session.state;
  const { game } = session.state.timeline;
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
