/** An amount in a vessel, or a piece on a pad. */
export interface Holding {
  readonly spot: number;
  /** As in a position. */
  readonly value: number;
}

/** What the story of a route points out on a board. */
export interface Marks {
  /** What a hint makes for: a level in a vessel, or a shape of frogs. */
  readonly aim?: readonly Holding[];
  /** Spots that hold a finished share, or a piece that is home for good. */
  readonly stamped?: readonly number[];
  /** The arithmetic of the move just made, such as "10 − 7 = 3", and the spot that holds its result. */
  readonly working?: { readonly spot: number; readonly text: string };
}
