import { memo, type ReactNode } from 'react';
import { useWords } from '../../../ui/preferences';
import { useItemTitle } from '../items';
import { classroomLinks } from '../links';
import type { Pupil, SetResults } from '../model/results';
import type { PuzzleSet } from '../model/set';
import { summaryOf } from '../model/summary';
import { summaryNotes } from '../summaryNotes';
import { RemoveButton } from '../undo';
import { SET_WORDS } from '../words';
import { RESULTS_WORDS } from './words';

interface Props {
  readonly results: SetResults;
  /** The fewest moves, by puzzle, as far as they are known. */
  readonly bests?: ReadonlyMap<string, number>;
  readonly onDelete?: (pupil: Pupil) => void;
}

/** Pupils down the side, and puzzles across the top. */
export function Grid({ results: { set, pupils }, bests, onDelete }: Props): ReactNode {
  const words = useWords(RESULTS_WORDS);
  const titleOf = useItemTitle();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <div className="class-grid" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">{words.csv.name}</th>
            {set.items.map((item, index) => (
              <th key={item} scope="col">
                <span>{titleOf(item, index)}</span>
                <small>{bests?.has(item) ? words.best(bests.get(item) ?? 0) : '\u00a0'}</small>
              </th>
            ))}
            {onDelete && <td className="delete-cell" />}
          </tr>
        </thead>
        <tbody>
          {pupils.map((pupil) => (
            <tr key={pupil.name}>
              <th scope="row">
                <bdi translate="no">{pupil.name}</bdi>
                {pupil.handIns.length > 1 && <small>{words.bestOf(pupil.handIns.length)}</small>}
              </th>
              {set.items.map((item) => (
                <Cell key={item} {...{ pupil, item, set }} best={bests?.get(item)} />
              ))}
              {onDelete && (
                <td className="delete-cell">
                  <RemoveButton label={words.deletePupil(pupil.name)} onClick={() => onDelete(pupil)} />
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface CellProps {
  readonly pupil: Pupil;
  readonly item: string;
  readonly set: PuzzleSet;
  readonly best: number | undefined;
}

const Cell = memo(function Cell({ pupil, item, set, best }: CellProps): ReactNode {
  const words = useWords(SET_WORDS);
  const { unsolved } = useWords(RESULTS_WORDS);
  const summary = summaryOf(pupil, item, set);
  const { state, game, moves, helps, findings } = summary;
  const outcome = findings ? words.cases(findings.cases) : `${moves ?? unsolved}${moves === best ? ' ★' : ''}`;
  const notes = summaryNotes(summary, words);
  const Face = game ? 'a' : 'div';
  return (
    <td
      className={state}
      data-pupil={pupil.name}
      data-puzzle={item}
      data-moves={moves ?? undefined}
      data-helped={helps > 0}
    >
      <Face href={game ? classroomLinks.review(pupil.name, game.id, game.route) : undefined}>
        <b>{state === 'notBegun' ? '–' : outcome}</b>
        {notes.length > 0 && <small>{notes.join('\n')}</small>}
      </Face>
    </td>
  );
});
