import { memo, type ReactNode } from 'react';
import { LANGUAGE_TAGS } from '../../../core/language';
import { usePreferences, useWords } from '../../../ui/preferences';
import { classroomLinks } from '../links';
import type { Pupil, SetResults } from '../model/check';
import { summaryOf } from '../model/summary';
import { titleOf } from '../pupil/items';
import { CHECKER_WORDS } from './checkerWords';

interface Props {
  readonly results: SetResults;
  readonly bests: ReadonlyMap<string, number>;
}

/** Pupils down the side, and puzzles across the top. */
export function Grid({ results: { set, pupils }, bests }: Props): ReactNode {
  const words = useWords(CHECKER_WORDS);
  const { language } = usePreferences();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <div className="class-grid" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">{words.csv.name}</th>
            {set.items.map((item, index) => (
              <th key={item} scope="col">
                <span>{`${index + 1}. ${titleOf(item, language)}`}</span>
                <small>{bests.has(item) ? words.best(bests.get(item) ?? 0) : '\u00a0'}</small>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {pupils.map((pupil) => (
            <tr key={pupil.name}>
              <Name pupil={pupil} />
              {set.items.map((item) => (
                <Cell key={item} pupil={pupil} item={item} best={bests.get(item)} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

const Name = memo(function Name({ pupil: { name, at, replaces } }: { readonly pupil: Pupil }): ReactNode {
  const words = useWords(CHECKER_WORDS);
  const tag = LANGUAGE_TAGS[usePreferences().language];
  const time = replaces > 0 && new Date(at).toLocaleString(tag, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <th scope="row">
      <bdi translate="no">{name}</bdi>
      {time && <small className="fault">{words.replaces(replaces, time)}</small>}
    </th>
  );
});

interface CellProps {
  readonly pupil: Pupil;
  readonly item: string;
  readonly best: number | undefined;
}

const Cell = memo(function Cell({ pupil, item, best }: CellProps): ReactNode {
  const words = useWords(CHECKER_WORDS);
  const { game, isSolved, moves, restarts, helps, inquiry } = summaryOf(pupil, item);
  const outcome = inquiry ? words.cases(inquiry.cases) : moves === null ? words.unsolved : String(moves);
  const notes = [
    inquiry && inquiry.guesses > 0 && words.predictions(inquiry.right, inquiry.guesses),
    helps > 0 && words.helped,
    restarts > 0 && words.restarts(restarts),
  ].filter(Boolean);
  const Face = game ? 'a' : 'div';
  return (
    <td
      className={isSolved ? 'solved' : game ? 'unsolved' : undefined}
      data-pupil={pupil.name}
      data-puzzle={item}
      data-moves={moves ?? undefined}
      data-helped={helps > 0}
    >
      <Face href={game ? classroomLinks.review(pupil.name, game.id, game.route) : undefined}>
        <b>{game ? `${outcome}${moves === best ? ' ★' : ''}` : '–'}</b>
        {notes.length > 0 && <small>{notes.join('\n')}</small>}
      </Face>
    </td>
  );
});
