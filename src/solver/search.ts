/**
 * Long work, cut into slices so that a worker can answer messages in between.
 * At each pause it yields how many positions it has seen.
 */
export type Search<Found> = Generator<number, Found, void>;

/** Runs a search to its end without a pause. */
export function finish<Found>(search: Search<Found>): Found {
  for (;;) {
    const slice = search.next();
    if (slice.done) return slice.value;
  }
}

/** Whether a loop should pause after this many rounds. */
export function isPauseDue(rounds: number): boolean {
  return (rounds & 1023) === 1023;
}

/** Gives a search up, with null, once it has seen more than `most` positions. */
export function* within<Found>(most: number, search: Search<Found>): Search<Found | null> {
  for (let slice = search.next(); ; slice = search.next()) {
    if (slice.done) return slice.value;
    if (slice.value > most) return null;
    yield slice.value;
  }
}
