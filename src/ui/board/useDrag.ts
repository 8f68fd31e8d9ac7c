import { type MotionValue, motionValue } from 'framer-motion';
import { type DOMAttributes, type PointerEvent, useRef, useState } from 'react';
import type { Spot } from '../../core/puzzle';
import type { Point } from '../geometry';

/** A press that strays less than this is a click. */
const SLACK = 10;

interface Drag {
  readonly spot: Spot;
  readonly pull: MotionValue<Point>;
}

interface Handlers {
  /** Where a pointer is on the layout, and which spot is there. */
  readonly pointOf: (event: PointerEvent) => Point;
  readonly spotAt: (point: Point) => Spot | undefined;
  readonly onChoose: (spot: Spot) => void;
  readonly onDrag?: (from: Spot, to: Spot) => void;
}

/** Tells clicks on the spots' buttons from drags between them. A drag renders only as it begins and ends. */
export function useDrag(handlers: Handlers): [Drag | null, (spot: Spot) => DOMAttributes<HTMLElement>] {
  const { pointOf, spotAt, onChoose, onDrag } = handlers;
  const [drag, setDrag] = useState<Drag | null>(null);
  const press = useRef<(Point & { pointer: number }) | null>(null);
  const endedElsewhere = useRef(false);

  function release(): void {
    press.current = null;
    setDrag(null);
  }

  const handlersFor = (spot: Spot): DOMAttributes<HTMLElement> => ({
    onPointerDown(event) {
      endedElsewhere.current = false;
      if (!onDrag || event.button !== 0) return;
      press.current = { ...pointOf(event), pointer: event.pointerId };
      setDrag(null);
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove(event) {
      if (press.current?.pointer !== event.pointerId) return;
      const { x, y } = pointOf(event);
      const pull = { x: x - press.current.x, y: y - press.current.y };
      if (drag) drag.pull.set(pull);
      else if (Math.hypot(pull.x, pull.y) > SLACK) setDrag({ spot, pull: motionValue(pull) });
    },
    onPointerUp(event) {
      if (press.current?.pointer !== event.pointerId) return;
      const target = spotAt(pointOf(event));
      release();
      endedElsewhere.current = target !== spot;
      if (target !== undefined && target !== spot) onDrag?.(spot, target);
    },
    onPointerCancel: release,
    onClick(event) {
      const byKeyboard = event.detail === 0;
      if (byKeyboard || !endedElsewhere.current) onChoose(spot);
    },
  });
  return [drag, handlersFor];
}
