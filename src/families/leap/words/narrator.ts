import type { Refusal } from '../../../core/choice';
import type { Language } from '../../../core/language';
import { formatSpot } from '../../../core/moves';
import type { Narrator } from '../../../core/narrator';
import { range } from '../../../core/numbers';
import type { Move, Position } from '../../../core/puzzle';
import { tell } from '../../../i18n/dictionary';
import { listed, sentences } from '../../../i18n/phrases';
import { hopRefusal } from '../rules/hops';
import type { LeapPuzzle } from '../rules/puzzle';
import { BLACK, EMPTY, isFrog, isNumbered, NO_PAD, SYMBOLS, WHITE } from '../rules/setup';
import { taskOf } from '../rules/task';
import { LEAP_WORDS, type LeapWords } from './words';

const DRAWN: Record<number, string> = { [WHITE]: '○', [BLACK]: '●', [EMPTY]: '＿', [NO_PAD]: '×' };

export function frogName(frog: number, language: Language): string {
  const words = LEAP_WORDS[language];
  if (isNumbered(frog)) return words.numbered(frog);
  return frog === WHITE ? words.white : words.black;
}

export function leapNarrator(puzzle: LeapPuzzle, language: Language): Narrator {
  const words = LEAP_WORDS[language];
  const { setup } = puzzle;
  const { width, start, goal } = setup;
  const rows = start.length / width;
  const padList = (cells: readonly number[]): string =>
    listed(
      language,
      cells.map((cell) => cell + 1),
    );
  const ends = (move: Move): [number, number] => [Number(move.from) + 1, Number(move.to) + 1];
  const isJump = (move: Move): boolean => Boolean(puzzle.hopBetween(move)?.over.length);

  const nameOf = (frog: number): string => frogName(frog, language);

  function board(position: Position): string {
    const { white, black, empty, noPad } = words.cellNames;
    const names: Record<number, string> = { [WHITE]: white, [BLACK]: black, [EMPTY]: empty, [NO_PAD]: noPad };
    const row = (index: number): string =>
      listed(
        language,
        position.slice(index * width, (index + 1) * width).map((cell) => names[cell] ?? cell),
      );
    if (setup.ring) return words.ring(row(0), width);
    return rows === 1
      ? words.line(row(0))
      : sentences(language, ...range(rows).map((index) => words.row(index + 1, row(index))));
  }

  const goesAnyWay = setup.back || start.filter(isFrog).every(isNumbered);
  const oneWayRule = setup.ring ? words.ruleRing : rows > 1 ? words.rulePond : words.ruleForward;

  return {
    title: (setup.ring ? words.ringTitle : words.title)(start.filter(isFrog).length, puzzle.spots.length),
    goal: words.goals[taskOf(setup) ?? 'picture'],
    goalInFull: words.goalIs(board(goal)),
    rules: sentences(
      language,
      setup.own ? words.ruleOwn : words.rule,
      setup.far && words.ruleFar,
      goesAnyWay ? words.ruleBack : oneWayRule,
    ),
    howToMove: words.howToMove,
    obstacle: puzzle.obstacle && tell(words.obstacles, puzzle.obstacle),
    columns: start.map((_, cell) => String(cell + 1)),
    cells: (position) => position.map((cell) => SYMBOLS[cell]),
    drawing: (position) =>
      range(rows).map((row) =>
        position
          .slice(row * width, (row + 1) * width)
          .map((cell) => DRAWN[cell] ?? SYMBOLS[cell])
          .join(''),
      ),

    spot(position, spot) {
      const cell = Number(spot);
      return sentences(
        language,
        isFrog(position[cell]) ? words.occupied(cell + 1, nameOf(position[cell])) : words.vacant(cell + 1),
        rows > 1 && words.place(Math.floor(cell / width) + 1, (cell % width) + 1),
        puzzle.goalsMet(position)[cell] && words.home,
      );
    },

    spotKey: formatSpot,

    board,

    selected(position, spot) {
      const pads = puzzle.moves(position).flatMap((move) => (move.from === spot ? Number(move.to) : []));
      return words.selected(nameOf(position[Number(spot)]), padList(pads.sort((one, other) => one - other)));
    },

    refusal: (position, refusal) => words.refusals[reasonFor(puzzle, position, refusal)],

    proposal: (before, move) =>
      (isJump(move) ? words.jump : words.slide)(nameOf(before[Number(move.from)]), ...ends(move)),

    report: (before, move) =>
      (isJump(move) ? words.jumped : words.slid)(nameOf(before[Number(move.from)]), ...ends(move)),

    methodNames: words.methods,
    sketch: null,
  };
}

function reasonFor(puzzle: LeapPuzzle, position: Position, { from, to }: Refusal): keyof LeapWords['refusals'] {
  const frog = position[Number(from)];
  if (!isFrog(frog)) return 'noFrog';
  if (to !== null && position[Number(to)] !== EMPTY) return 'taken';
  const hop =
    to === null
      ? puzzle.hopsFrom[Number(from)].find((tried) => position[tried.to] === EMPTY)
      : puzzle.hopBetween({ from, to });
  if (!hop) return to === null ? 'blocked' : 'outOfReach';
  return hopRefusal(puzzle.setup, position, frog, hop) ?? 'blocked';
}
