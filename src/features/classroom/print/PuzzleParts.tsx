import { type ReactNode, use, useMemo } from 'react';
import { positionsAlong } from '../../../core/moves';
import { puzzleOf } from '../../../families';
import { FAMILY_UI } from '../../../families/ui';
import { describeAnswer } from '../../../i18n/verdict';
import { useNarrator, useView } from '../../../shell/usePuzzle';
import { usePreferences, useWords } from '../../../ui/preferences';
import { Positions } from './Positions';
import type { Key } from './useKeys';
import { useWorksheet } from './useWorksheet';
import { PRINT_WORDS } from './words';

interface Props {
  readonly id: string;
  /** Undefined until the solver has answered. */
  readonly answerKey: Key | undefined;
  /** A puzzle that has no grid gets the table anyway. */
  readonly wantsGrid: boolean;
}

export function hasGrid(id: string): boolean {
  const puzzle = puzzleOf(id);
  const { worksheet } = FAMILY_UI[puzzle.family];
  return worksheet !== undefined && use(worksheet()).grid(puzzle, [], '') !== null;
}

export function PuzzleTask({
  id,
  answerKey,
  wantsGrid,
  showsBest,
}: Props & { readonly showsBest: boolean }): ReactNode {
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
  return (
    <>
      <div className="sheet-pictures">
        {pictures.map(({ name, position }) => (
          <figure key={name}>
            <Thumb puzzle={puzzle} position={position} />
            <figcaption>{name}</figcaption>
          </figure>
        ))}
      </div>
      <p>
        <b>{narrator.goal}</b> <span>{narrator.rules}</span> <span>{grid ? words.drawPath : words.writeRows}</span>{' '}
        <span>{showsBest && best !== null ? words.canBeDone(best) : words.howFew}</span>
      </p>
      {grid || <Positions puzzle={puzzle} positions={[puzzle.start]} roomFor={best ?? 0} />}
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
