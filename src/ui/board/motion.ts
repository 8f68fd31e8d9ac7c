import { attachFollow, frame, frameData, type MotionValue, motionValue, springValue } from 'framer-motion';
import { type RefObject, useEffectEvent, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { type Position, positionKey } from '../../core/puzzle';
import { usePreferences } from '../preferences';

export interface Spring {
  readonly stiffness: number;
  readonly damping: number;
}

/** A number that springs from 0 to whatever it is set to. At tempo 0 it is there at once. */
export function springAt(tempo: number, { stiffness, damping }: Spring): MotionValue<number> {
  if (tempo === 0) return motionValue(0);
  return springValue<number>(0, {
    stiffness: stiffness / tempo ** 2,
    damping: damping / tempo,
    restDelta: 0.004,
    restSpeed: 0.1,
  });
}

export function useSpring(spring: Spring): MotionValue<number> {
  const { tempo } = usePreferences();
  return useMemo(() => springAt(tempo, spring), [tempo, spring]);
}

/** Pulls a spring aside and lets it go. */
export function pluck(spring: MotionValue<number>, by: number): void {
  spring.jump(by);
  spring.set(0);
}

/** Runs a value evenly from `from` to `to`, at one unit in `unitMs`. */
export function run(value: MotionValue<number>, from: number, to: number, unitMs: number): void {
  value.jump(unitMs > 0 ? from : to);
  if (unitMs === 0) return;
  attachFollow(value, from, { type: 'tween', ease: 'linear', duration: (to - from) * unitMs });
  value.set(to);
}

type Watched = Pick<MotionValue, 'on'>;

/** Calls `watch` after every render and, without a render, whenever one of the values changes. */
export function useWatch(values: readonly Watched[], watch: () => void): void {
  useLayoutEffect(() => {
    watch();
    const stops = values.map((value) => value.on('change', watch));
    return () => {
      for (const stop of stops) stop();
    };
  });
}

type AttributeName =
  | 'transform'
  | 'points'
  | 'd'
  | 'cx'
  | 'cy'
  | 'rx'
  | 'ry'
  | 'opacity'
  | 'stroke-width'
  | 'stroke-dasharray'
  | 'stroke-dashoffset';
export type Attributes = { readonly [Name in AttributeName]?: string | number };

/**
 * A ref that keeps an SVG element's attributes in step with motion values. An `m` element would stand still until
 * its features had loaded, and a board must show the right position from its first move.
 */
export function useAttributes<Element extends SVGElement = SVGGElement>(
  values: readonly Watched[],
  read: () => Attributes,
): RefObject<Element | null> {
  const ref = useRef<Element>(null);
  const paint = (): void => {
    const element = ref.current;
    if (!element) return;
    for (const [name, value] of Object.entries(read())) {
      if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
    }
  };
  // Several values may change in one frame, which is then painted once, at its end.
  useWatch(values, () => (frameData.isProcessing ? frame.render(paint) : paint()));
  return ref;
}

/** Calls `arrive` when the board comes to another position, before that is seen. The first position is just there. */
export function useArrival(position: Position, arrive: (before: Position) => void): void {
  const shown = useRef(position);
  const onArrival = useEffectEvent(arrive);
  useLayoutEffect(() => {
    if (positionKey(position) !== positionKey(shown.current)) onArrival(shown.current);
    shown.current = position;
  }, [position]);
}

/** Follows a value, except that it keeps the last one while `isWaiting`. */
export function useHeldBack<Value>(value: Value, isWaiting: boolean): Value {
  const [shown, setShown] = useState(value);
  if (!isWaiting && shown !== value) setShown(value);
  return isWaiting ? shown : value;
}

/** True in the one render that brings a new value. */
export function useHasChanged(value: unknown): boolean {
  const drawn = useRef(value);
  useLayoutEffect(() => {
    drawn.current = value;
  });
  return drawn.current !== value;
}
