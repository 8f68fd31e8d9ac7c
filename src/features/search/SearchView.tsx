import './explore.css';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { EXPLORER_TABS, type ExplorerTab, links } from '../../address/links';
import { movesMade } from '../../core/game';
import type { Move, Puzzle } from '../../core/puzzle';
import { progress } from '../../save/progress';
import { SavedGames } from '../../session/savedGames';
import { useSolver } from '../../shell/useSolver';
import { Waiting } from '../../shell/Waiting';
import { useWords } from '../../ui/preferences';
import { Segments } from '../../ui/Segments';
import { restoreScroll } from '../../ui/visit';
import type { Solver } from '../../worker/client';
import { AllSolutions } from './AllSolutions';
import { Backtracking } from './Backtracking';
import { BreadthFirst } from './BreadthFirst';
import { LayerTable } from './LayerTable';
import { TwoSearches } from './TwoSearches';
import { EXPLORE_WORDS } from './words';

const PARTS = EXPLORER_TABS.filter((tab) => tab !== 'hand');

/** The game under way, else the best. */
function ownMovesOn(puzzle: Puzzle): readonly Move[] {
  const savedGames = new SavedGames(progress, puzzle);
  const { game } = savedGames.load();
  return movesMade(game.cursor > 0 ? game : (savedGames.bestGame() ?? game));
}

interface Props {
  readonly puzzle: Puzzle;
  readonly part: Exclude<ExplorerTab, 'hand'>;
}

/** How a machine solves the puzzle. */
export default function SearchView({ puzzle, part }: Props): ReactNode {
  const words = useWords(EXPLORE_WORDS);
  const [ownMoves] = useState(() => ownMovesOn(puzzle));
  const needsSurvey = part !== 'all';
  const surveying = useSolver(
    useMemo(() => (needsSurvey ? (solver: Solver) => solver.survey(puzzle.id) : null), [needsSurvey, puzzle]),
  );
  const survey = surveying.reply;
  useEffect(restoreScroll, [part]);

  function exhibit(): ReactNode {
    if (part === 'all') return <AllSolutions puzzle={puzzle} />;
    if (part === 'depth' && puzzle.oneWay) return <Backtracking puzzle={puzzle} />;
    if (!survey) return <Waiting {...surveying} />;
    if (part === 'depth') return <TwoSearches puzzle={puzzle} survey={survey} />;
    return part === 'table' ? (
      <LayerTable survey={survey} />
    ) : (
      <BreadthFirst puzzle={puzzle} survey={survey} ownMoves={ownMoves} />
    );
  }

  return (
    <div className="search-view">
      <Segments
        legend={words.view}
        values={PARTS}
        value={part}
        labelOf={(option) => words.views[option]}
        onChange={(option) => location.assign(links.explore(puzzle.id, option))}
      />
      {exhibit()}
    </div>
  );
}
