import { useEffect, useEffectEvent } from 'react';
import type { Spot } from '../../core/puzzle';
import { useSetting } from '../../save/progress';
import { useSession } from '../../session/context';
import { lineOf } from '../../session/derived';
import { redo, restart, undo } from '../../session/games';
import { askHint } from '../../session/hint';
import { choose, putDown } from '../../session/moving';
import { endQuiz } from '../../session/quiz';
import { watch } from '../../session/replay';
import type { Session } from '../../session/session';
import { backToGame, goToStep } from '../../session/stepping';
import { keyMeant } from '../../ui/keys';

type Action = (session: Session) => unknown;

const NAMED_SPOTS: Partial<Record<string, Spot>> = { t: 'tap', d: 'drain' };

const IN_GAME: Partial<Record<string, Action>> = {
  z: undo,
  y: redo,
  r: restart,
  h: askHint,
  s: watch,
};

const ELSEWHERE: Partial<Record<string, Action>> = {
  z: (session) => goToStep(session, lineOf(session.state).step - 1),
  y: (session) => goToStep(session, lineOf(session.state).step + 1),
  escape: (session) => (session.state.mode.kind === 'quiz' ? endQuiz(session) : backToGame(session)),
};

/** What a key does now, if anything. */
function actionOf({ state: { puzzle, mode, selected } }: Session, key: string): Action | undefined {
  const spot = /^[1-9]$/.test(key) ? Number(key) - 1 : NAMED_SPOTS[key];
  if (spot !== undefined) return puzzle.spots.includes(spot) ? (session) => choose(session, spot) : undefined;
  if (key === 'b') return (session) => session.tell({ kind: 'readBoard' });
  if (key === 'escape' && selected !== null) return putDown;
  return (mode.kind === 'game' ? IN_GAME : ELSEWHERE)[key];
}

/** Gives the page's keys to the session around it. */
export function useShortcuts(showKeys?: () => void): void {
  const session = useSession();
  const hasShortcuts = useSetting('shortcuts');
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const isTyping =
      event.target instanceof Element &&
      event.target.matches('textarea, input:not([type]), [type="text"], [type="number"]');
    if (event.altKey || isTyping || document.querySelector('dialog[open]')) return;
    const key = keyMeant(event);
    const isChord = event.ctrlKey || event.metaKey;
    const isAllowed = isChord ? key === 'z' || key === 'y' : hasShortcuts || key === 'escape';
    const action = isAllowed && (key === '?' ? showKeys : actionOf(session, key === 'z' && event.shiftKey ? 'y' : key));
    // From now on the boards show the numbers that choose their spots.
    if (action || key === 'tab') document.documentElement.dataset.keyboard = '';
    if (!action) return;
    event.preventDefault();
    action(session);
  });
  useEffect(() => {
    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  }, []);
}
