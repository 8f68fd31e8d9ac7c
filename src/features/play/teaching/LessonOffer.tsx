import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { links } from '../../../address/links';
import { FAMILY_UI } from '../../../families/ui';
import { levelOf } from '../../../levels';
import { useSaved } from '../../../save/progress';
import { useSession } from '../../../session/context';
import { answerOf, isWon } from '../../../session/derived';
import type { Session } from '../../../session/session';
import { useNarrator } from '../../../shell/usePuzzle';
import { LinkButton } from '../../../ui/Button';
import { useWords } from '../../../ui/preferences';
import { TEACHING_WORDS } from './words';

interface Offer {
  readonly href: string;
  readonly label: string;
}

/** A lesson is offered unasked for an impossible puzzle, and on a level that needs a method the player has not learnt. */
export function useLessonOffer(session: Session): Offer | null {
  const words = useWords(TEACHING_WORDS);
  const { puzzle } = session.state;
  const { methodNames } = useNarrator(puzzle);
  const isImpossible = useStore(session.store, (state) => answerOf(state)?.kind === 'impossible');
  const method = levelOf(puzzle.id)?.method;
  const isNew = useSaved((save) => method !== undefined && !save.get('learnt', method));
  if (!session.offers('explorer') || !FAMILY_UI[puzzle.family].lessons) return null;
  const href = links.explore(puzzle.id, 'hand');
  if (isImpossible) return { href, label: words.learnWhyNot };
  return method && isNew && methodNames ? { href, label: words.learnMethod(methodNames[method]) } : null;
}

/** Draws nothing where there is no lesson to offer. */
export function LessonOffer(): ReactNode {
  const offer = useLessonOffer(useSession());
  return offer && <LinkButton {...offer} icon="learn" tone="accent" />;
}

/** After a win that was not the shortest, on a level with a lesson: that lesson ends with how to save the moves. */
export function useSavingOffer(session: Session): Offer | null {
  const words = useWords(TEACHING_WORDS);
  const { id } = session.state.puzzle;
  const level = levelOf(id);
  const saving = useStore(session.store, (state) =>
    level && isWon(state) ? state.timeline.game.cursor - level.best : 0,
  );
  return level?.method && saving > 0 ? { href: links.explore(id, 'hand'), label: words.save(saving) } : null;
}
