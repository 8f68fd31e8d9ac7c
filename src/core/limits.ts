/** The positions that the explorer's breadth-first search records, and tells the player of. */
export const MOST_SURVEYED = 50_000;
