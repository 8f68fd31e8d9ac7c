import { excerpt, fail, ok, type Result } from './result';

export type OptionFault =
  readonly ['unknownOption', option: string, known: string] | readonly ['repeatedOption', option: string];

/** Reads the options that end an id, in any order. */
export function parseOptions<Name extends string>(
  fields: readonly string[],
  names: readonly Name[],
): Result<Record<Name, boolean>, OptionFault> {
  for (const [index, field] of fields.entries()) {
    if (!names.some((name) => name === field)) return fail(['unknownOption', excerpt(field), names.join(', ')]);
    if (fields.indexOf(field) < index) return fail(['repeatedOption', field]);
  }
  return ok(Object.fromEntries(names.map((name) => [name, fields.includes(name)])) as Record<Name, boolean>);
}
