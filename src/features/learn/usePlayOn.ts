import { useEffect, useEffectEvent, useState } from 'react';
import type { Step } from '../../ui/lesson/step';
import { usePreferences } from '../../ui/preferences';
import type { Lesson } from './useLesson';

const ROUTINE_MOVE_MS = 420;
/** A longer stretch of routine moves is not acted out one by one. */
const MOST_ACTED = 30;

function isRoutine(step: Step): boolean {
  return step.kind === 'move' && step.isRoutine;
}

/** Whether the lesson is making its routine moves for the player, and how to start or stop that. */
export function usePlayOn(lesson: Lesson, isPaused: boolean): [boolean, (isWanted: boolean) => void] {
  const { tempo } = usePreferences();
  const [isWanted, setWanted] = useState(false);
  const { steps, at, step, isAstray } = lesson;
  const isOn = isWanted && !isPaused && !isAstray && isRoutine(step);
  if (isWanted && !isOn) setWanted(false);

  const playNext = useEffectEvent(() => {
    const end = steps.findIndex((later, index) => index > at && !isRoutine(later));
    lesson.goTo(tempo === 0 ? end : Math.max(at + 1, end - MOST_ACTED));
  });
  useEffect(() => {
    if (!isOn) return;
    const timer = setInterval(playNext, ROUTINE_MOVE_MS * tempo);
    return () => clearInterval(timer);
  }, [isOn, tempo]);
  return [isOn, setWanted];
}
