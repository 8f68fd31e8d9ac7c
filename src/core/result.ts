/** The notes that a dictionary can word. A note is a key with the facts that fill it in, and can cross to a worker. */
export type NoteOf<Words> = Words extends unknown
  ? {
      [Key in keyof Words & string]: Words[Key] extends (...facts: infer Facts) => string
        ? readonly [Key, ...Facts]
        : readonly [Key];
    }[keyof Words & string]
  : never;

/**
 * Core knows no words, so each dictionary of faults adds its own type to this interface, under any key. A fault
 * that has no words, or has the wrong facts, then fails to compile.
 */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be filled in from outside.
export interface FaultWords {}

/** The same for the dictionaries that say why a puzzle is impossible. */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be filled in from outside.
export interface ObstacleWords {}

/** Why an id, a field or a route was refused. */
export type Fault = NoteOf<FaultWords[keyof FaultWords]>;

/** Why a puzzle is plainly impossible. */
export type Obstacle = NoteOf<ObstacleWords[keyof ObstacleWords]>;

export interface Failure<Why = Fault> {
  readonly ok: false;
  readonly fault: Why;
}

export type Result<Value, Why = Fault> = { readonly ok: true; readonly value: Value } | Failure<Why>;

export function ok<Value>(value: Value): Result<Value, never> {
  return { ok: true, value };
}

export function fail<const Why>(fault: Why): Failure<Why> {
  return { ok: false, fault };
}

/** Reads every item, or stops at the first fault. */
export function readEach<Item, Value, Why>(
  items: readonly Item[],
  read: (item: Item, index: number) => Result<Value, Why>,
): Result<Value[], Why> {
  const values: Value[] = [];
  for (const [index, item] of items.entries()) {
    const result = read(item, index);
    if (!result.ok) return result;
    values.push(result.value);
  }
  return ok(values);
}

/** Shortens the player's text for quoting in a message. */
export function excerpt(text: string): string {
  const characters = [...text.slice(0, 100)];
  return characters.length > 40 ? `${characters.slice(0, 40).join('')}…` : text;
}
