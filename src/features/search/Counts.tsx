import { type ReactNode, useCallback, useEffect, useRef, useState } from 'react';
import { MOST_SURVEYED } from '../../core/limits';
import { range } from '../../core/numbers';
import type { Move, Puzzle } from '../../core/puzzle';
import { figure, sentences } from '../../i18n/phrases';
import { describeAnswer } from '../../i18n/verdict';
import { useNarrator } from '../../shell/usePuzzle';
import { useSolver } from '../../shell/useSolver';
import { Waiting } from '../../shell/Waiting';
import type { Survey } from '../../solver/survey';
import { Button } from '../../ui/Button';
import { download } from '../../ui/download';
import { Paged } from '../../ui/Paged';
import { usePreferences, useWords } from '../../ui/preferences';
import type { Solver } from '../../worker/client';
import { MOST_PICTURED, RouteBoards } from '../share/RouteBoards';
import { dotOf, svgOf } from './graphFiles';
import { layerCount, layerSize } from './surveyed';
import { SEARCH_WORDS } from './words';

interface Props {
  readonly puzzle: Puzzle;
}

/** The search in figures. `part` is the address's, and the section that it names is brought into view. */
export function Counts({ puzzle, part }: Props & { readonly part: string }): ReactNode {
  const words = useWords(SEARCH_WORDS);
  const wanted = useRef<HTMLElement>(null);
  const surveying = useSolver(useCallback((solver: Solver) => solver.survey(puzzle.id), [puzzle]));
  useEffect(() => {
    wanted.current?.scrollIntoView();
  }, [part, surveying.reply]);
  return (
    <div className="search-counts">
      <section ref={part === 'table' ? wanted : null} className="stack">
        <h2>{words.layers}</h2>
        {surveying.reply ? <Layers puzzle={puzzle} survey={surveying.reply} /> : <Waiting {...surveying} />}
      </section>
      <section ref={part === 'all' ? wanted : null} className="stack">
        <h2>{words.allSolutions}</h2>
        <Solutions puzzle={puzzle} />
      </section>
    </div>
  );
}

function Layers({ puzzle, survey }: Props & { readonly survey: Survey }): ReactNode {
  const words = useWords(SEARCH_WORDS);
  const { language } = usePreferences();
  const { layerStarts, shortestNodes, goal, complete } = survey;
  const shortestIn = (layer: number): number =>
    shortestNodes.filter((node) => node >= layerStarts[layer] && node < layerStarts[layer + 1]).length;
  const rowOf = (layer: number): ReactNode => (
    <tr key={layer}>
      <th scope="row">{figure(layer)}</th>
      <td>{figure(layerSize(survey, layer))}</td>
      <td>{figure(layerStarts[layer + 1])}</td>
      <td>{goal >= 0 || complete ? figure(shortestIn(layer)) : '?'}</td>
    </tr>
  );
  return (
    <>
      <p>
        {sentences(
          language,
          goal >= 0 && words.goalFound(layerStarts.findLastIndex((start) => start <= goal)),
          goal >= 0 && words.onShortest(shortestNodes.length, survey.parents.length),
          goal < 0 && complete && words.exhausted(survey.parents.length),
          !complete && words.firstLayers(MOST_SURVEYED),
        )}
      </p>
      <div className="row">
        <Button
          label={words.saveSvg}
          onClick={() => download(`${puzzle.id}.svg`, 'image/svg+xml', svgOf(puzzle, survey))}
        />
        <Button
          label={words.saveDot}
          onClick={() => download(`${puzzle.id}.dot`, 'text/vnd.graphviz', dotOf(puzzle, survey))}
        />
      </div>
      <Paged className="card" count={layerCount(survey)} current={0}>
        {(first, last) => (
          <table aria-label={words.layers}>
            <thead>
              <tr>
                {words.columns.map((heading) => (
                  <th key={heading} scope="col">
                    {heading}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>{range(last + 1 - first).map((row) => rowOf(first + row))}</tbody>
          </table>
        )}
      </Paged>
    </>
  );
}

function Solutions({ puzzle }: Props): ReactNode {
  const words = useWords(SEARCH_WORDS);
  const { language } = usePreferences();
  const narrator = useNarrator(puzzle);
  /** The solution to differ from: null to ask for the first, and undefined until one is wanted. */
  const [known, setKnown] = useState<readonly Move[] | null>();
  const solving = useSolver(useCallback((solver: Solver) => solver.answer(puzzle.id), [puzzle]));
  const another = useCallback(
    (solver: Solver) => solver.anotherSolution(puzzle.id, known ?? null, String(Math.random())),
    [puzzle, known],
  );
  const shown = useSolver(known === undefined ? null : another);
  const answer = solving.reply;
  if (!answer) return <Waiting {...solving} />;
  const moves = shown.reply ?? known;
  return (
    <>
      <p className="outcome">{describeAnswer(answer, narrator, language)}</p>
      {answer.kind === 'solvable' && <p>{words.countHow}</p>}
      {answer.kind === 'solvable' && answer.optimal <= MOST_PICTURED && (
        <div className="row">
          <Button
            label={moves ? words.another : words.showOne}
            tone="accent"
            disabled={!!moves && answer.solutions === 1n}
            onClick={() => setKnown(moves ?? null)}
          />
          {known !== undefined && !shown.reply && <Waiting {...shown} />}
        </div>
      )}
      {moves && <RouteBoards puzzle={puzzle} moves={moves} />}
    </>
  );
}
