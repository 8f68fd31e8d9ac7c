/** Something to tell the player: a dictionary key and the facts that fill it in. It can cross to a worker. */
export type Note = readonly [key: string, ...facts: unknown[]];

/** The notes that a dictionary can word, so that the compiler checks each key and its facts. */
export type NoteOf<Words> = {
  [Key in keyof Words & string]: Words[Key] extends (...facts: infer Facts) => string
    ? readonly [Key, ...Facts]
    : readonly [Key];
}[keyof Words & string];

export interface Failure<Fault = Note> {
  readonly ok: false;
  readonly fault: Fault;
}

export type Result<Value, Fault = Note> = { readonly ok: true; readonly value: Value } | Failure<Fault>;

export function ok<Value>(value: Value): Result<Value, never> {
  return { ok: true, value };
}

export function fail<const Fault>(fault: Fault): Failure<Fault> {
  return { ok: false, fault };
}

/** Reads every item, or stops at the first fault. */
export function readEach<Item, Value, Fault>(
  items: readonly Item[],
  read: (item: Item, index: number) => Result<Value, Fault>,
): Result<Value[], Fault> {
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
