import type { ReactNode } from 'react';
import type { Dictionary, Language } from '../core/language';
import type { Narrator } from '../core/narrator';
import type { Position, Puzzle, Spot } from '../core/puzzle';
import type { Fault } from '../core/result';
import type { IconName } from './Icon';

/** A button that changes the fields. It is disabled where there is no change to make. */
export interface Offer<Fields extends object = object> {
  readonly label: string;
  readonly icon?: IconName;
  readonly change: Partial<Fields> | null;
}

/** A change that may make an impossible puzzle possible, with the sentence that says so. */
export interface Remedy<Fields extends object = object> extends Offer<Fields> {
  readonly advice: string;
}

/** As much of the fields as can be drawn, and the ways to change that without typing. */
export interface Drawing<Fields extends object = object> {
  /** While the goal cannot be read, this has a stand-in for it. */
  readonly puzzle: Puzzle;
  readonly position: Position;
  readonly spots: readonly Spot[];
  readonly narrator: Narrator;
  /** Says what touching the board does. */
  readonly prompt: string;
  readonly tools: readonly Offer<Fields>[];
  /** The least change first. */
  readonly remedies: readonly Remedy<Fields>[];
  /** What a touched spot shows beside it. */
  controlsOf(spot: number, change: (change: Partial<Fields>) => void, close: () => void): ReactNode;
  /** If there is this, a touch shows no controls, and a second one swaps the two spots. */
  swap?(one: number, other: number): Partial<Fields>;
}

export interface Draft<Fields extends object = object> {
  readonly drawing: Drawing<Fields> | null;
  readonly problem: { readonly field: string; readonly fault: Fault } | null;
  /** Where the problem is a question, its answers. */
  readonly answers?: readonly Offer<Fields>[];
  /** What a field stands for while it is blank. */
  readonly blanks?: Readonly<Record<string, string>>;
}

export interface FieldsProps<Fields extends object = object> {
  readonly fields: Fields;
  readonly change: (change: Partial<Fields>) => void;
}

/** How a family's puzzles are made. Its fields are texts and switches, and every edit on the board is a change to them. */
export interface FamilyEditor<Fields extends object = object, Own extends Puzzle = Puzzle> {
  /** The puzzle that the editor opens on. */
  readonly ready: Fields;
  /** By their names in the fields: each text's label and help, the board's first; and each switch's label. */
  readonly words: Dictionary<{
    readonly texts: Readonly<Record<string, readonly string[]>>;
    readonly switches: Readonly<Record<string, string>>;
  }>;
  /** What else changes when the board's text is typed in. */
  readonly onTyping?: Partial<Fields>;
  /** A puzzle that follows `before` differs only in its goal, so the rest stays as typed. */
  fieldsOf(puzzle: Own, language: Language, before?: Fields): Fields;
  read(fields: Fields, language: Language): Draft<Fields>;
  /** Stands beside the goal's field. */
  GoalKind?(props: FieldsProps<Fields>): ReactNode;
}
