import './search.css';
import { type ReactNode, useCallback, useEffect, useMemo, useState } from 'react';
import { type ExplorerTab, links } from '../../address/links';
import type { Puzzle } from '../../core/puzzle';
import { usePuzzleTask, usePuzzleTitle } from '../../shell/usePuzzle';
import { useSolver } from '../../shell/useSolver';
import { Waiting } from '../../shell/Waiting';
import type { Strategy, Trace } from '../../solver/trace';
import { Button } from '../../ui/Button';
import { useWords } from '../../ui/preferences';
import { Segments } from '../../ui/Segments';
import { Switch } from '../../ui/Switch';
import { Transport } from '../../ui/Transport';
import { useVisitState } from '../../ui/visit';
import type { Solver } from '../../worker/client';
import { useFullScreen } from '../embed/useFullScreen';
import { PLAY_WORDS } from '../play/words';
import { useThumbSize } from '../share/useThumbSize';
import { Counts } from './Counts';
import { paceOf } from './pace';
import { SearchPane } from './SearchPane';
import { layOut } from './tree';
import { usePlayback } from './usePlayback';
import { useSteppingKeys } from './useSteppingKeys';
import { SEARCH_WORDS } from './words';

const MODES = ['breadth', 'depth', 'compare'] as const;

type Mode = (typeof MODES)[number];

/** Where no position can come round again, depth-first needs no memory, and can afford to find every solution. */
function strategiesFor(puzzle: Puzzle, mode: Mode): Strategy[] {
  if (mode === 'compare') return ['breadth', 'depth'];
  return mode === 'depth' && puzzle.oneWay ? ['backtrack', 'prune'] : [mode];
}

interface Props {
  readonly puzzle: Puzzle;
  readonly part: Exclude<ExplorerTab, 'hand'>;
}

/** How a machine solves the puzzle: a picture that fills the window, and the counts below it. */
export default function SearchView({ puzzle, part }: Props): ReactNode {
  const words = useWords(SEARCH_WORDS);
  const { fullScreen } = useWords(PLAY_WORDS);
  const mode = MODES.find((one) => one === part) ?? 'breadth';
  const [isFull, setFull] = useState(false);
  const [cutsJams, setCutsJams] = useVisitState('cutsJams', false);
  const asked = useSolver(
    useCallback(
      (solver: Solver) => Promise.all(strategiesFor(puzzle, mode).map((one) => solver.trace(puzzle.id, one))),
      [puzzle, mode],
    ),
  );
  const backtracks = strategiesFor(puzzle, mode).includes('prune');
  const traces = useMemo(
    () => (backtracks && asked.reply ? [asked.reply[Number(cutsJams)]] : asked.reply),
    [asked.reply, backtracks, cutsJams],
  );
  const [plain, pruned] = asked.reply ?? [];

  return (
    <>
      <div className={`search-stage ${mode} ${isFull ? 'full' : ''}`}>
        <Segments
          legend={words.search}
          values={MODES}
          value={mode}
          labelOf={(option) => (option === 'compare' ? words.compare : words.strategies[option])}
          onChange={(option) => location.assign(links.explore(puzzle.id, option))}
        />
        <Button
          label={isFull ? words.leaveFullScreen : fullScreen}
          icon={isFull ? 'close' : 'board'}
          iconOnly
          onClick={() => setFull(!isFull)}
        />
        {isFull && <FullScreen puzzle={puzzle} onLeave={() => setFull(false)} />}
        {traces ? <Searches key={`${mode} ${cutsJams}`} {...{ puzzle, traces, isFull }} /> : <Waiting {...asked} />}
        {backtracks && (
          <div className="jams">
            <Switch label={words.cutJams} on={cutsJams} onChange={setCutsJams} />
            <span className="soft">
              {cutsJams && pruned && !plain.isCutShort && words.saved(plain.tried - pruned.tried, plain.tried)}
            </span>
          </div>
        )}
      </div>
      <p className="search-moral">{words.morals[mode]}</p>
      <Counts puzzle={puzzle} part={part} />
    </>
  );
}

interface SearchesProps {
  readonly puzzle: Puzzle;
  readonly traces: readonly Trace[];
  readonly isFull: boolean;
}

/** Searches side by side, each trying one move at each step. */
function Searches({ puzzle, traces, isFull }: SearchesProps): ReactNode {
  const trees = useMemo(() => traces.map(layOut), [traces]);
  const moves = Math.max(...trees.map(({ parents }) => parents.length - 1));
  const pace = paceOf(moves, Math.max(0, ...trees.map(({ route }) => route.length - 1)));
  const playback = usePlayback(trees.map(({ strategy }) => strategy).join(), pace);
  useSteppingKeys(playback, isFull);
  const [thumb, probe] = useThumbSize(puzzle);
  const magnification = isFull ? Math.max(1, innerWidth / 1100) : 1;
  return (
    <>
      {probe}
      <Transport {...playback} marks={pace.last > moves ? [moves] : []} />
      <div className="search-panes">
        {trees.map(
          (tree) =>
            thumb && (
              <SearchPane
                key={tree.strategy}
                {...{ puzzle, tree, thumb, magnification }}
                step={Math.min(playback.step, tree.parents.length - 1)}
                traced={pace.tracedAt(playback.step)}
                isPlaying={playback.playing}
              />
            ),
        )}
      </div>
    </>
  );
}

/** Holds the whole screen while it lasts, names the puzzle there, and tells when the browser's own way out is taken. */
function FullScreen({ puzzle, onLeave }: { readonly puzzle: Puzzle; readonly onLeave: () => void }): ReactNode {
  useFullScreen();
  useEffect(() => {
    const onChange = (): unknown => document.fullscreenElement || onLeave();
    document.addEventListener('fullscreenchange', onChange);
    return () => document.removeEventListener('fullscreenchange', onChange);
  });
  return (
    <p className="search-title">
      <b>{usePuzzleTitle(puzzle)}</b> {usePuzzleTask(puzzle)}
    </p>
  );
}
