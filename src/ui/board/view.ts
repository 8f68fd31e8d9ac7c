import type { MotionValue } from 'framer-motion';
import type { ReactNode } from 'react';
import type { Dictionary } from '../../core/language';
import type { Marks } from '../../core/marks';
import type { Move, Position, Puzzle, Spot } from '../../core/puzzle';
import type { Point, Rect, Size } from '../geometry';
import type { Sound } from '../sound';

/** The side of the smallest button that a finger can be sure of. */
export const LEAST_TARGET = 44;

export interface Place {
  /** What the spot's button covers, and what the piece itself covers. */
  readonly box: Rect;
  readonly body: Rect;
  /** The round place that a piece lands on, which is ringed in place of the body. */
  readonly landing?: Rect;
  /** Where an arrow leaves the spot, and where one arrives. Both are on the body. */
  readonly exit: Point;
  readonly entry: Point;
}

/** A rule that only some puzzles have. */
export interface Rule {
  /** The rule in a sentence. */
  readonly words: Dictionary<string>;
  /** Draws an example in an area of RULE_PICTURE, as it is at a time from 0 to 1. At 0 it must speak for itself. */
  Picture(props: { readonly time: number }): ReactNode;
}

export const RULE_PICTURE: Size = { width: 280, height: 200 };
export const RULE_BUTTON: Size = { width: 60, height: LEAST_TARGET };

export interface PlacedRule {
  readonly rule: Rule;
  readonly box: Rect;
}

export interface Layout {
  /** Larger than the frame that was offered, if the spots would otherwise be too small to hit. */
  readonly size: Size;
  /** Everything that is written on the board, which arrows go round. */
  readonly labels: readonly Rect[];
  /** The last spot is next to the first. */
  readonly isLoop?: boolean;
  /** The spots run down to the right, so closely that their buttons must be rounded where they meet. */
  readonly isSlanted?: boolean;
  /** The puzzle's special rules. Their boxes are among the labels too. */
  readonly rules?: readonly PlacedRule[];
  placeOf(spot: Spot): Place;
}

export interface Step {
  readonly move: Move;
  readonly backward: boolean;
}

export interface Picture<Own extends Puzzle = Puzzle> {
  readonly puzzle: Own;
  readonly position: Position;
}

export interface ThumbProps<Own extends Puzzle = Puzzle> extends Picture<Own> {
  /** What changed since this position is picked out. */
  readonly before?: Position;
  /** Numbers the spots that text calls by their numbers. */
  readonly numbered?: boolean;
}

export interface SceneProps<Own extends Puzzle, OwnLayout extends Layout> extends Picture<Own> {
  readonly layout: OwnLayout;
  /** The move that led here, if it is to be acted out, and how long that takes. */
  readonly lastStep: Step | null;
  readonly moveMs: number;
  /** The spot in the player's hand, how far it has been dragged, and where it may go. */
  readonly held: Spot | null;
  readonly pull: MotionValue<Point> | null;
  readonly targets: readonly Spot[];
  /** A spot that has just refused a move. */
  readonly shaken: Shake | null;
  readonly marks?: Marks;
}

/** A new object each time, so that the same spot can shake twice running. */
export interface Shake {
  readonly spot: Spot;
}

/** How a family is drawn. Its members are methods so that each family may ask for its own kind of puzzle. */
export interface FamilyView<Own extends Puzzle = Puzzle, OwnLayout extends Layout = Layout> {
  readonly moveMs: number;
  readonly sound: Sound;
  layout(puzzle: Own, size: Size): OwnLayout;
  Scene(props: SceneProps<Own, OwnLayout>): ReactNode;
  /** A small picture of a position. */
  Thumb(props: ThumbProps<Own>): ReactNode;
  /** A position as a line of a table, with what changed since `before` picked out, and that table's heading. */
  Row(props: Picture<Own> & { readonly before?: Position }): ReactNode;
  Heading(props: { readonly puzzle: Own }): ReactNode;
}
