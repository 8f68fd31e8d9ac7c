import { type ReactNode, useCallback, useMemo } from 'react';
import type { Position, Puzzle } from '../../core/puzzle';
import { figure } from '../../i18n/phrases';
import { useSolver } from '../../shell/useSolver';
import { Waiting } from '../../shell/Waiting';
import type { Dive } from '../../solver/depthFirst';
import type { Survey } from '../../solver/survey';
import { useWords } from '../../ui/preferences';
import { Segments } from '../../ui/Segments';
import { Transport } from '../../ui/Transport';
import { useVisitState } from '../../ui/visit';
import type { Solver } from '../../worker/client';
import { Graph } from './Graph';
import { layerCount } from './surveyed';
import { usePlayback } from './usePlayback';
import { breadthWalk, depthWalk, type Walk } from './walks';
import { EXPLORE_WORDS } from './words';

const ORDERS = ['depth', 'breadth'] as const;

type Order = (typeof ORDERS)[number];

interface Props {
  readonly puzzle: Puzzle;
  readonly survey: Survey;
}

/** Where moves can go round in circles: both searches, stepped over the same positions. */
export function TwoSearches({ puzzle, survey }: Props): ReactNode {
  const asked = useSolver(useCallback((solver: Solver) => solver.dive(puzzle.id), [puzzle]));
  return asked.reply ? <Race puzzle={puzzle} survey={survey} dive={asked.reply} /> : <Waiting {...asked} />;
}

function Race({ puzzle, survey, dive }: Props & { readonly dive: Dive }): ReactNode {
  const words = useWords(EXPLORE_WORDS);
  const walks = useMemo(() => ({ depth: depthWalk(survey, dive), breadth: breadthWalk(survey) }), [survey, dive]);
  const [drawn, setDrawn] = useVisitState<Order>('drawn', 'depth');
  const last = Math.max(walks.depth.steps, walks.breadth.steps) - 1;
  const playback = usePlayback('race', last);
  const momentOf = ({ steps, at }: Walk) => at(Math.min(playback.step, steps - 1));
  const chip = (position: Position): string => puzzle.format(position);

  function column(order: Order): ReactNode {
    const walk = walks[order];
    const { current, listed, waiting } = momentOf(walk);
    const isOver = playback.step >= walk.steps - 1;
    const ending = walk.length === null ? words.foundNone(walk.tried) : words.found(walk.length, walk.tried);
    return (
      <section key={order} className="search-column" aria-label={words.views[order]}>
        <p>
          <span>{words.lookingAt}</span> <b translate="no">{chip(current)}</b>
        </p>
        <p className="soft">{words.holders[order](waiting)}</p>
        <ol translate="no">
          {listed.map((position) => (
            <li key={chip(position)}>{chip(position)}</li>
          ))}
          {waiting > listed.length && <li className="soft">{`+${figure(waiting - listed.length)}`}</li>}
        </ol>
        <p className="fact">{isOver ? ending : ''}</p>
      </section>
    );
  }

  const bothFound = walks.depth.length !== null && walks.breadth.length !== null;
  return (
    <div className="exhibit">
      <div className="exhibit-picture">
        <Graph puzzle={puzzle} survey={survey} lastLayer={layerCount(survey) - 1} moment={momentOf(walks[drawn])} />
      </div>
      <Transport {...playback} stepMs={Math.max(30, Math.min(1100, 60_000 / last))} />
      <div className="exhibit-notes stack">
        <Segments
          legend={words.drawn}
          values={ORDERS}
          value={drawn}
          labelOf={(order) => words.orders[order]}
          onChange={setDrawn}
        />
        <div className="search-columns">{ORDERS.map(column)}</div>
        <p role="status">{playback.step === last && bothFound ? words.moral : words.raceIntro}</p>
      </div>
    </div>
  );
}
