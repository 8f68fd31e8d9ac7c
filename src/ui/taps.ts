const DOUBLE_TAP_MS = 450;
/** How far the second of two taps may stray and still be meant for the same thing. */
const SLACK = { touch: 24, other: 4 };

const CONTROL = 'a, button, input, select, summary, label, dialog, tr';
/** Controls whose job is a step, so that two taps are two steps; and text, which a double click selects. */
const COUNTS_EVERY_TAP = '[data-spot], [data-repeats], .stepper button, textarea, input:not([type]), [type="range"]';

interface Tap {
  readonly control: Element | null;
  readonly x: number;
  readonly y: number;
  readonly at: number;
}

/**
 * Makes a double tap do one job. Its second half is dropped if it lands on the same control, or on one that has
 * just taken that control's place.
 */
export function guardAgainstDoubleTaps(): void {
  let last: Tap | null = null;
  let isTouch = false;

  function isSecondHalf({ control, x, y, at }: Tap, clicks: number): boolean {
    if (!last?.control || !control || at - last.at > DOUBLE_TAP_MS) return false;
    if (Math.hypot(x - last.x, y - last.y) > SLACK[isTouch ? 'touch' : 'other']) return false;
    if (control === last.control) return (isTouch || clicks > 1) && !control.matches(COUNTS_EVERY_TAP);
    // A neighbour that was there all along is a new choice, as when frogs are tapped in a hurry.
    return !(control.matches(COUNTS_EVERY_TAP) && last.control.matches(COUNTS_EVERY_TAP) && last.control.isConnected);
  }

  function screen(event: MouseEvent): void {
    if (event.detail === 0 || !(event.target instanceof Element)) return;
    const tap = { control: event.target.closest(CONTROL), x: event.clientX, y: event.clientY, at: event.timeStamp };
    if (isSecondHalf(tap, event.detail)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === 'click') last = tap;
  }

  addEventListener('pointerdown', (event) => (isTouch = event.pointerType === 'touch'), true);
  addEventListener('keydown', () => (last = null), true);
  // A list opens, and a slider jumps, as soon as the button is down.
  addEventListener('mousedown', screen, true);
  addEventListener('click', screen, true);
}
