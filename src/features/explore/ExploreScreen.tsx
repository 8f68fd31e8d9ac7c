import '../search/explore.css';
import { lazy, type ReactNode, Suspense, useEffect, useMemo, useState } from 'react';
import { EXPLORER_TABS, type ExplorerTab, links } from '../../address/links';
import { movesMade } from '../../core/game';
import type { Move, Puzzle } from '../../core/puzzle';
import { methodOf } from '../../families';
import { progress } from '../../save/progress';
import { SavedGames } from '../../session/savedGames';
import { BackLink } from '../../shell/BackLink';
import { SettingsButton } from '../../shell/SettingsButton';
import { Title } from '../../shell/Title';
import { useNarrator, usePuzzleTitle } from '../../shell/usePuzzle';
import { useSolver } from '../../shell/useSolver';
import { Waiting } from '../../shell/Waiting';
import { LinkButton } from '../../ui/Button';
import { HAND_WORDS } from '../../ui/lesson/words';
import { useWords } from '../../ui/preferences';
import { Segments } from '../../ui/Segments';
import { cameFrom, previousAddress, restoreScroll } from '../../ui/visit';
import type { Solver } from '../../worker/client';
import { PLAY_WORDS } from '../play/words';
import { AllSolutions } from '../search/AllSolutions';
import { Backtracking } from '../search/Backtracking';
import { BreadthFirst } from '../search/BreadthFirst';
import { LayerTable } from '../search/LayerTable';
import { TwoSearches } from '../search/TwoSearches';
import { EXPLORE_WORDS } from '../search/words';

const ByHand = lazy(() => import('../learn/ByHand'));

/** The game under way, else the best. */
function ownMovesOn(puzzle: Puzzle): readonly Move[] {
  const savedGames = new SavedGames(progress, puzzle);
  const { game } = savedGames.load();
  return movesMade(game.cursor > 0 ? game : (savedGames.bestGame() ?? game));
}

interface Props {
  readonly puzzle: Puzzle;
  /** Null where the address names none. */
  readonly tab: ExplorerTab | null;
}

export default function ExploreScreen({ puzzle: given, tab: named }: Props): ReactNode {
  const [puzzle] = useState(given);
  const words = useWords(EXPLORE_WORDS);
  const playWords = useWords(PLAY_WORDS);
  const { noMethod } = useWords(HAND_WORDS);
  const narrator = useNarrator(puzzle);
  const [ownMoves] = useState(() => ownMovesOn(puzzle));
  // A daily puzzle is played at an address of its own.
  const [game] = useState(() => previousAddress()?.match(/^#\/daily.*/)?.[0] ?? links.play(puzzle.id));
  const [back] = useState(() =>
    cameFrom(game) ? { href: game, label: words.backToGame } : { href: links.home, label: playWords.back },
  );
  const hasMethod = useMemo(() => methodOf(puzzle) !== null, [puzzle]);
  const needsSurvey = named ? named !== 'hand' && named !== 'all' : !hasMethod;
  const surveying = useSolver(
    useMemo(() => (needsSurvey ? (solver: Solver) => solver.survey(puzzle.id) : null), [needsSurvey, puzzle]),
  );
  const survey = surveying.reply;

  const isImpossible = puzzle.obstacle !== null || (survey?.complete === true && survey.goal < 0);
  const tab = named ?? (hasMethod || (isImpossible && narrator.possibilities) ? 'hand' : 'breadth');
  useEffect(restoreScroll, [tab]);

  function exhibit(): ReactNode {
    if (tab === 'hand') return <ByHand puzzle={puzzle} />;
    if (tab === 'all') return <AllSolutions puzzle={puzzle} />;
    if (tab === 'depth' && puzzle.oneWay) return <Backtracking puzzle={puzzle} />;
    if (!survey) return <Waiting {...surveying} />;
    if (tab === 'depth') return <TwoSearches puzzle={puzzle} survey={survey} />;
    return tab === 'table' ? (
      <LayerTable survey={survey} />
    ) : (
      <BreadthFirst puzzle={puzzle} survey={survey} ownMoves={ownMoves} />
    );
  }

  return (
    <main className="explore">
      <div className="explore-head">
        <BackLink {...back} />
        <Title text={playWords.explore} />
        <LinkButton href={game} label={words.play} tone="accent" />
        <SettingsButton />
        <Segments
          legend={words.view}
          values={EXPLORER_TABS}
          value={tab}
          labelOf={(option) => words.views[option]}
          onChange={(option) => location.assign(links.explore(puzzle.id, option))}
        />
        <p className="soft">
          <b>{usePuzzleTitle(puzzle)}</b> · {narrator.goal}
        </p>
      </div>
      {!named && tab === 'breadth' && survey && !isImpossible && <p className="why-search">{noMethod}</p>}
      <Suspense>{exhibit()}</Suspense>
    </main>
  );
}
