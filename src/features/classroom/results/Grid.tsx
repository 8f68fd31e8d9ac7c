import { memo, type ReactNode } from 'react';
import { Icon } from '../../../ui/Icon';
import { useWords } from '../../../ui/preferences';
import { useItemTitle } from '../items';
import { classroomLinks } from '../links';
import type { Pupil, SetResults } from '../model/results';
import type { PuzzleSet } from '../model/set';
import { solvedBy, summaryOf } from '../model/summary';
import { summaryNotes } from '../summaryNotes';
import { useTimeText } from '../useTimeText';
import { SET_WORDS } from '../words';
import { RESULTS_WORDS } from './words';

interface Props {
  readonly results: SetResults;
  /** The fewest moves, by puzzle, as far as they are known. */
  readonly bests: ReadonlyMap<string, number>;
  /** The head of a pupil's row. */
  readonly nameOf: (pupil: Pupil) => ReactNode;
}

/** Pupils down the side, and puzzles across the top. A phone shows signs in place of words, and a key to them. */
export function Grid({ results: { set, pupils }, bests, nameOf }: Props): ReactNode {
  const words = useWords(RESULTS_WORDS);
  const titleOf = useItemTitle();
  const solvers = (item: string): number => pupils.filter((one) => summaryOf(one, item, set).state === 'solved').length;
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div className="class-grid" tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">{words.csv.name}</th>
              <th scope="col" className="total">
                <Short sign={<Icon name="check" />}>{words.csv.solved}</Short>
              </th>
              {set.items.map((item, index) => (
                <th key={item} scope="col">
                  <Short sign={index + 1}>
                    {titleOf(item, index)}
                    <small>{bests.has(item) ? words.best(bests.get(item) ?? 0) : '\u00a0'}</small>
                  </Short>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {pupils.map((pupil) => (
              <tr key={pupil.id}>
                <th scope="row">{nameOf(pupil)}</th>
                <td className="total">
                  {solvedBy(pupil, set)}/{set.items.length}
                </td>
                {set.items.map((item) => (
                  <Cell key={item} {...{ pupil, item, set }} best={bests.get(item)} />
                ))}
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row" colSpan={2}>
                {words.solvedOf(pupils.length)}
              </th>
              {set.items.map((item) => (
                <td key={item}>{solvers(item)}</td>
              ))}
            </tr>
          </tfoot>
        </table>
      </div>
      <Key set={set} />
    </>
  );
}

/** Words that a narrow screen only speaks, and shows a sign for. */
function Short({ sign, children }: { readonly sign: ReactNode; readonly children: ReactNode }): ReactNode {
  return (
    <>
      <span className="in-words">{children}</span>
      <span className="in-signs" aria-hidden="true">
        {sign}
      </span>
    </>
  );
}

export function NameAndTime({ results, pupil }: { readonly results: SetResults; readonly pupil: Pupil }): ReactNode {
  const words = useWords(RESULTS_WORDS);
  const count = pupil.handIns.length;
  return (
    <>
      <bdi translate="no">{pupil.name}</bdi>
      <small>
        {useTimeText()(pupil.at, results.at)} {count > 1 && <Short sign={`×${count}`}>· {words.bestOf(count)}</Short>}
      </small>
    </>
  );
}

function Key({ set }: { readonly set: PuzzleSet }): ReactNode {
  const words = useWords(RESULTS_WORDS);
  const { helped } = useWords(SET_WORDS);
  const titleOf = useItemTitle();
  return (
    <div className="grid-key soft small">
      <p>{words.legend}</p>
      <ul className="in-signs" aria-hidden="true">
        <li>… {words.unsolved}</li>
        <li>
          <Icon name="hint" /> {helped}
        </li>
        <li>
          <Icon name="restart" /> {words.csv.restarts}
        </li>
      </ul>
      <ul className="in-signs" aria-hidden="true">
        {set.items.map((item, index) => (
          <li key={item}>{titleOf(item, index)}</li>
        ))}
      </ul>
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
  const { state, game, moves, helps, restarts, findings } = summary;
  const notes = summaryNotes(summary, words);
  const over = moves === null || best === undefined ? null : moves - best;
  const Face = game ? 'a' : 'div';

  function outcome(): ReactNode {
    if (state === 'notBegun') return '–';
    if (findings) return <Short sign={state === 'solved' ? '✓' : '…'}>{words.cases(findings.cases)}</Short>;
    if (moves === null) return <Short sign="…">{unsolved}</Short>;
    return (
      <>
        {moves} {over !== null && <span className="over">{over === 0 ? '★' : `+${over}`}</span>}
      </>
    );
  }

  const signs = (
    <>
      {helps > 0 && <Icon name="hint" />}
      {restarts > 0 && <Icon name="restart" />}
      {restarts > 1 && restarts}
    </>
  );
  return (
    <td
      className={over ? `${state} long` : state}
      data-pupil={pupil.name}
      data-puzzle={item}
      data-moves={moves ?? undefined}
      data-helped={helps > 0}
    >
      <Face href={game ? classroomLinks.review(pupil.name, game.id, game.route) : undefined}>
        <b>{outcome()}</b>
        {notes.length > 0 && (
          <small>
            <Short sign={signs}>{notes.join('\n')}</Short>
          </small>
        )}
      </Face>
    </td>
  );
});
