import type { Dictionary } from './language';

export type Caption = Dictionary<readonly [title: string, story: string]>;

/** A route from history that a level offers to watch. The solver finishes one that stops short. */
export interface HistoricRoute {
  readonly moves: string;
  readonly caption: Caption;
  /** Better titles for its stages than its story can find. */
  readonly stages?: Dictionary<readonly string[]>;
}

export interface Level {
  readonly id: string;
  /** The fewest moves. A test holds this to the solver. */
  readonly best: number;
  /** What the board asks of the player, in one line. */
  readonly task: Dictionary<string>;
  readonly caption: Caption;
  /** The name of one of its family's settings, in place of its chapter's. */
  readonly setting?: string;
  /** The opening moves through which a first level leads the player by the hand. */
  readonly lesson?: string;
  /** The name of the method that this level calls for. Its lesson is offered here until the player has taken it. */
  readonly method?: string;
  readonly routes?: readonly HistoricRoute[];
}

export interface Chapter {
  /** What `levels/journey.json` calls it. */
  readonly name: string;
  readonly caption: Caption;
  /** The name of one of its family's settings. Without one, its levels have the family's own scene. */
  readonly setting?: string;
  readonly levels: readonly Level[];
}
