import { type DOMAttributes, type PointerEvent, useRef, useState } from 'react';
import type { Spot } from '../../core/puzzle';
import type { Point } from '../geometry';

/** A press that strays less than this is a click. */
const SLACK = 10;

interface Drag {
  readonly spot: Spot;
  readonly pull: Point;
}

interface Handlers {
  readonly spotAt: (event: PointerEvent) => Spot | undefined;
  readonly onChoose: (spot: Spot) => void;
  readonly onDrag?: (from: Spot, to: Spot) => void;
}

/** Tells clicks on the spots' buttons from drags between them. */
export function useDrag({
  spotAt,
  onChoose,
  onDrag,
}: Handlers): [Drag | null, (spot: Spot) => DOMAttributes<HTMLElement>] {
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
      press.current = { x: event.clientX, y: event.clientY, pointer: event.pointerId };
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove(event) {
      if (press.current?.pointer !== event.pointerId) return;
      const pull = { x: event.clientX - press.current.x, y: event.clientY - press.current.y };
      if (drag || Math.hypot(pull.x, pull.y) > SLACK) setDrag({ spot, pull });
    },
    onPointerUp(event) {
      if (press.current?.pointer !== event.pointerId) return;
      const target = spotAt(event);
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
