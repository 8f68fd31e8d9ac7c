import { type ReactNode, use, useMemo } from 'react';
import { positionsAlong } from '../../../core/moves';
import { range, sum } from '../../../core/numbers';
import { puzzleOf } from '../../../families';
import { FAMILY_UI } from '../../../families/ui';
import { describeAnswer } from '../../../i18n/verdict';
import { useNarrator, useView } from '../../../shell/usePuzzle';
import { usePreferences, useWords } from '../../../ui/preferences';
import { HEIGHTS, layoutOf, Positions } from './Positions';
import { type Key, LONGEST_KEY } from './useKeys';
import { useWorksheet } from './useWorksheet';
import { PRINT_WORDS } from './words';

interface Props {
  readonly id: string;
  /** Undefined until the solver has answered. */
  readonly answerKey: Key | undefined;
  /** The teacher has asked for billiard grids. A puzzle that has none gets the table. */
  readonly wantsGrid: boolean;
}

export function hasGrid(id: string): boolean {
  const puzzle = puzzleOf(id);
  const { worksheet } = FAMILY_UI[puzzle.family];
  return worksheet !== undefined && use(worksheet()).grid(puzzle, [], '') !== null;
}

interface TaskProps extends Props {
  readonly showsBest: boolean;
  /** The teacher's note, if the first page's header holds it. */
  readonly note: string;
  /** The top of each page, counted from 0. */
  readonly header: (page: number) => ReactNode;
}

/** The millimetres that a note takes from the table: 4.2 for each line past the second, of 90 letters or 45 kanji. */
function heightOfNote(note: string): number {
  const lines = note.split('\n').map((line) => Math.ceil(line.replace(/[^ -~]/g, '..').length / 90) || 1);
  return 4.2 * Math.max(0, sum(lines) - 2);
}

/** Room for twice the fewest moves, in round tens, so that the number of rows does not give them away. */
function rowsFor(best: number | null): number {
  return best === null ? Infinity : 10 * Math.ceil((2 * best + 1) / 10);
}

/** One puzzle's pages. There are further ones only where a shortest solution needs them. */
export function PuzzleTask({ id, answerKey, wantsGrid, showsBest, note, header }: TaskProps): ReactNode {
  const { language } = usePreferences();
  const words = useWords(PRINT_WORDS);
  const puzzle = useMemo(() => puzzleOf(id), [id]);
  const { Thumb } = useView(puzzle);
  const narrator = useNarrator(puzzle);
  const paper = useWorksheet(puzzle);
  const goal = paper.goal(puzzle);
  const best = answerKey?.answer.kind === 'solvable' ? answerKey.answer.optimal : null;
  const grid = wantsGrid && paper.grid(puzzle, [], words.ways.grid);
  const pictures = [
    { name: words.start, position: puzzle.start },
    ...(goal ? [{ name: words.goal, position: goal }] : []),
  ];
  const height = HEIGHTS.underTask - heightOfNote(note);
  const [rowsOnFirst, rowsOnLater] = [height, HEIGHTS.fullPage]
    .map((available) => layoutOf(paper, puzzle, available))
    .map(({ columns, rowsInColumn }) => columns * rowsInColumn);
  const rowsNeeded = grid || best === null || best > LONGEST_KEY ? 0 : best + 1;
  const laterPages = range(Math.max(0, Math.ceil((rowsNeeded - rowsOnFirst) / rowsOnLater)));
  return (
    <>
      <article className="worksheet">
        {header(0)}
        <div className="sheet-pictures">
          {pictures.map(({ name, position }) => (
            <figure key={name}>
              <Thumb puzzle={puzzle} position={position} numbered />
              <figcaption>{name}</figcaption>
            </figure>
          ))}
        </div>
        <p>
          <b>{narrator.goal}</b> <span>{narrator.rules}</span> <span>{paper.legend?.(puzzle)?.[language]}</span>{' '}
          <span>{grid ? words.drawPath : words.writeRows}</span>{' '}
          <span>{showsBest && best !== null ? words.canBeDone(best) : words.howMany}</span>
        </p>
        {grid || (
          <Positions puzzle={puzzle} positions={[puzzle.start]} page={{ first: 0, height, most: rowsFor(best) }} />
        )}
      </article>
      {laterPages.map((index) => (
        <article key={index} className="worksheet">
          {header(index + 1)}
          <Positions
            puzzle={puzzle}
            positions={[]}
            page={{ first: rowsOnFirst + index * rowsOnLater, height: HEIGHTS.fullPage }}
          />
        </article>
      ))}
    </>
  );
}

export function PuzzleAnswer({ id, answerKey, wantsGrid }: Props): ReactNode {
  const words = useWords(PRINT_WORDS);
  const { language } = usePreferences();
  const puzzle = useMemo(() => puzzleOf(id), [id]);
  const narrator = useNarrator(puzzle);
  const paper = useWorksheet(puzzle);
  if (!answerKey) return null;
  const { answer, moves } = answerKey;
  const positions = moves && positionsAlong(puzzle, moves);
  return (
    <>
      <p>{describeAnswer(answer, narrator, language)}</p>
      {answer.kind === 'solvable' && !moves && <p>{words.tooLong}</p>}
      {positions && <Positions puzzle={puzzle} positions={positions} />}
      {positions && wantsGrid && paper.grid(puzzle, positions, words.ways.grid)}
    </>
  );
}
