import { FAMILIES, type Family, isFamily } from '../core/family';
import type { Puzzle } from '../core/puzzle';
import { excerpt, fail, ok, type Result } from '../core/result';
import { parseLeapFields } from './leap/rules/notation';
import { LeapPuzzle } from './leap/rules/puzzle';
import { parsePourFields } from './pour/rules/notation';
import { PourPuzzle } from './pour/rules/puzzle';

type Parser = (fields: readonly string[]) => Result<Puzzle>;

function parser<Setup>(
  parse: (fields: readonly string[]) => Result<Setup>,
  Rules: new (setup: Setup) => Puzzle,
): Parser {
  return (fields) => {
    const setup = parse(fields);
    return setup.ok ? ok(new Rules(setup.value)) : setup;
  };
}

const PARSERS: Readonly<Record<Family, Parser>> = {
  pour: parser(parsePourFields, PourPuzzle),
  leap: parser(parseLeapFields, LeapPuzzle),
};

export const LONGEST_ID = 1000;

export function parsePuzzle(id: string): Result<Puzzle> {
  if (id.length > LONGEST_ID) return fail(['idTooLong', LONGEST_ID]);
  const [family, ...fields] = id.split('_');
  if (!isFamily(family)) return fail(['unknownFamily', excerpt(family), FAMILIES.join(', ')]);
  return PARSERS[family](fields);
}

/** For ids that the program itself wrote or has checked. */
export function puzzleOf(id: string): Puzzle {
  const parsed = parsePuzzle(id);
  if (!parsed.ok) throw new Error(`Not a puzzle: ${id}`);
  return parsed.value;
}
