import './explore.css';
import { type ReactNode, useCallback, useEffect, useState } from 'react';
import { movesMade } from '../../core/game';
import type { Puzzle } from '../../core/puzzle';
import { latestGame, takeHelpWith } from '../../store/play/session';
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

export default function ExploreScreen({ puzzle }: { readonly puzzle: Puzzle }): ReactNode {
  const words = useWords(EXPLORE_WORDS);
  const [view, setView] = useState<(typeof VIEWS)[number]>('breadth');
  const [ownMoves] = useState(() => movesMade(latestGame(puzzle)));
  useEffect(() => takeHelpWith(puzzle), [puzzle]);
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
