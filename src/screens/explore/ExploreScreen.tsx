import './explore.css';
import { type ReactNode, useCallback, useState } from 'react';
import { movesMade } from '../../core/game';
import type { Move, Puzzle } from '../../core/puzzle';
import { progress } from '../../store/progress';
import { Keeper } from '../../store/session/keeper';
import { LinkButton } from '../../ui/Button';
import { useWords } from '../../ui/preferences';
import { Segments } from '../../ui/Segments';
import type { Solver } from '../../worker/client';
import { links } from '../links';
import { PLAY_WORDS } from '../play/words';
import { Title } from '../shell/Title';
import { useNarrator, usePuzzleTitle } from '../usePuzzle';
import { useSolver } from '../useSolver';
import { Waiting } from '../Waiting';
import { AllSolutions } from './AllSolutions';
import { Backtracking } from './Backtracking';
import { BreadthFirst } from './BreadthFirst';
import { FirstAnswer } from './FirstAnswer';
import { LayerTable } from './LayerTable';
import { EXPLORE_WORDS } from './words';

const VIEWS = ['breadth', 'depth', 'all', 'table'] as const;

/** The game under way, else the best. */
function ownMovesOn(puzzle: Puzzle): readonly Move[] {
  const keeper = new Keeper(progress, puzzle);
  const { game } = keeper.load();
  return movesMade(game.cursor > 0 ? game : (keeper.bestGame() ?? game));
}

export default function ExploreScreen({ puzzle }: { readonly puzzle: Puzzle }): ReactNode {
  const words = useWords(EXPLORE_WORDS);
  const [view, setView] = useState<(typeof VIEWS)[number]>('breadth');
  const [ownMoves] = useState(() => ownMovesOn(puzzle));
  const surveying = useSolver(useCallback((solver: Solver) => solver.survey(puzzle.id), [puzzle]));
  const survey = surveying.reply;

  return (
    <main className="explore">
      <div className="explore-head">
        <div>
          <Title text={useWords(PLAY_WORDS).explore} />
          <p className="soft">
            <b>{usePuzzleTitle(puzzle)}</b> · {useNarrator(puzzle).goal}
          </p>
        </div>
        <Segments
          legend={words.view}
          values={VIEWS}
          value={view}
          labelOf={(option) => words.views[option]}
          onChange={setView}
        />
        <LinkButton href={links.play(puzzle.id)} label={words.play} tone="accent" />
      </div>
      {view === 'breadth' &&
        (survey ? <BreadthFirst puzzle={puzzle} survey={survey} ownMoves={ownMoves} /> : <Waiting {...surveying} />)}
      {view === 'depth' && (puzzle.oneWay ? <Backtracking puzzle={puzzle} /> : <FirstAnswer puzzle={puzzle} />)}
      {view === 'all' && <AllSolutions puzzle={puzzle} />}
      {view === 'table' && (survey ? <LayerTable survey={survey} /> : <Waiting {...surveying} />)}
    </main>
  );
}
