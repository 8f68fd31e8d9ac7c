import { type ReactNode, useCallback, useMemo } from 'react';
import type { Puzzle } from '../../core/puzzle';
import { sentences } from '../../i18n/phrases';
import { useNarrator, useView } from '../../shell/usePuzzle';
import { useSolver } from '../../shell/useSolver';
import { Waiting } from '../../shell/Waiting';
import type { Branch, Backtracking as Search } from '../../solver/depthFirst';
import { Board } from '../../ui/board/Board';
import { usePreferences, useWords } from '../../ui/preferences';
import { Switch } from '../../ui/Switch';
import { Transport } from '../../ui/Transport';
import { useVisitState } from '../../ui/visit';
import type { Solver } from '../../worker/client';
import { BranchTree } from './BranchTree';
import { usePlayback } from './usePlayback';
import { EXPLORE_WORDS } from './words';

/** The branch that the search stands on at each step, going down and backing up. */
function walkOf({ branches, tried }: Search): number[] {
  const walk = [0];
  const backUpTo = (ancestor: number): void => {
    while (walk.at(-1) !== ancestor) walk.push(branches[walk[walk.length - 1]].parent);
  };
  for (let branch = 1; branch < branches.length; branch++) {
    backUpTo(branches[branch].parent);
    walk.push(branch);
  }
  if (tried === branches.length) backUpTo(0);
  return walk;
}

export function Backtracking({ puzzle }: { readonly puzzle: Puzzle }): ReactNode {
  const words = useWords(EXPLORE_WORDS);
  const { language } = usePreferences();
  const [cutsJams, setCutsJams] = useVisitState('cutsJams', false);
  const asked = useSolver(
    useCallback(
      (solver: Solver) => Promise.all([false, true].map((cut) => solver.backtrack(puzzle.id, cut))),
      [puzzle],
    ),
  );
  if (!asked.reply) return <Waiting {...asked} />;

  const [plain, cut] = asked.reply;
  const search = cutsJams ? cut : plain;
  return (
    <div className="exhibit with-board">
      <Walk key={String(cutsJams)} puzzle={puzzle} search={search} />
      <div className="exhibit-notes stack">
        <p>{words.depthIntro}</p>
        <Switch label={words.cutJams} on={cutsJams} onChange={setCutsJams} />
        <p className="fact" aria-live="polite">
          {sentences(
            language,
            (search.complete ? words.work : words.workStopped)(search.tried, search.solutions),
            cutsJams && plain.complete && words.saved(plain.tried - cut.tried, plain.tried),
            search.tried > search.branches.length && words.partlyDrawn(search.branches.length),
          )}
        </p>
      </div>
    </div>
  );
}

function Walk({ puzzle, search }: { readonly puzzle: Puzzle; readonly search: Search }): ReactNode {
  const words = useWords(EXPLORE_WORDS);
  const { language } = usePreferences();
  const view = useView(puzzle);
  const narrator = useNarrator(puzzle);
  const { branches } = search;
  const walk = useMemo(() => walkOf(search), [search]);
  const playback = usePlayback(`walk of ${walk.length}`, walk.length - 1);
  const { step, cameFrom, speed } = playback;
  const [here, before] = [walk[step], walk[cameFrom]];
  const branch: Branch = branches[here];
  const lastStep = useMemo(() => {
    const { move, parent } = branches[Math.max(here, before)];
    return move && parent === Math.min(here, before) ? { move, backward: here < before } : null;
  }, [branches, here, before]);

  const isBackingUp = step > 0 && here < walk[step - 1];
  const tried = 1 + Math.max(...walk.slice(0, step + 1));
  const found = branches.slice(0, tried).filter(({ end }) => end === 'goal').length;
  const happening = isBackingUp
    ? words.backsUp
    : branch.move
      ? narrator.report(branches[branch.parent].position, branch.move)
      : words.atStart;
  return (
    <>
      <div className="exhibit-picture">
        <BranchTree branches={branches} tried={tried} here={here} />
      </div>
      <Transport {...playback} stepMs={branch.end ? 1700 : isBackingUp ? 320 : view.moveMs + 100} />
      <div className="exhibit-board stack">
        <div className="small-board" data-position={puzzle.format(branch.position)}>
          <Board
            view={view}
            puzzle={puzzle}
            position={branch.position}
            lastStep={lastStep}
            speed={speed * (isBackingUp ? 2 : 1)}
          />
        </div>
        <p role="status">
          {sentences(language, happening, branch.end && words.ends[branch.end])}
          <br />
          <span className="soft">{words.soFar(tried, found)}</span>
        </p>
      </div>
    </>
  );
}
