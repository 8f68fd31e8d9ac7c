const ALL_HELP = ['hint', 'replay', 'review', 'coach', 'explorer'] as const;

export type Help = (typeof ALL_HELP)[number];

/** What a board allows. A teacher's set or an embed allows less than free play. */
export interface Policy {
  readonly help: readonly Help[];
  /** The fewest moves, and with them the stars and anything else that gives them away. */
  readonly showsBest: boolean;
}

export const FREE_PLAY: Policy = { help: ALL_HELP, showsBest: true };

export const UNAIDED: Policy = { help: [], showsBest: true };
