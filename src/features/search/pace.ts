// How a search of any size is fitted into the same few seconds.

const GROWING_MS = 15_000;
const TRACING_MS = 2500;
const SLOWEST_STEP_MS = 700;
const MOST_TRACING_STEPS = 40;

export interface Pace {
  readonly last: number;
  /** When a step is due, in milliseconds from the start. */
  timeOf(step: number): number;
  /** How much of the way back has been traced by a step, from 0 to 1. */
  tracedAt(step: number): number;
}

/** The first of the `moves` are slow enough to follow, and the rest ever faster. Then a route is traced back. */
export function paceOf(moves: number, routeLength: number): Pace {
  const tracing = Math.min(routeLength, MOST_TRACING_STEPS);
  const growingMs = Math.min(GROWING_MS, moves * SLOWEST_STEP_MS);
  const tracedAt = (step: number): number => (step > moves ? (step - moves) / tracing : 0);
  const early = (step: number): number => step / (step + 25);
  return {
    last: moves + tracing,
    tracedAt,
    timeOf: (step) =>
      step >= moves
        ? growingMs + tracedAt(step) * TRACING_MS
        : growingMs * (0.45 * (early(step) / early(moves)) + 0.55 * (step / moves) ** 0.7),
  };
}
