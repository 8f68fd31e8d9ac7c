import './learn.css';
import { type ReactNode, useCallback, useEffect, useLayoutEffect, useMemo, useState } from 'react';
import { links } from '../../address/links';
import { FORESIGHT, movesOf } from '../../core/method';
import { formatMoves } from '../../core/moves';
import type { Move, Puzzle } from '../../core/puzzle';
import { progress } from '../../save/progress';
import { Save } from '../../save/save';
import { SessionContext, usePlay, useSession } from '../../session/context';
import { answerOf } from '../../session/derived';
import { UNAIDED } from '../../session/policy';
import { Session } from '../../session/session';
import { useNarrator } from '../../shell/usePuzzle';
import { useSolver } from '../../shell/useSolver';
import { Waiting } from '../../shell/Waiting';
import { Icon } from '../../ui/Icon';
import type { FamilyLessons } from '../../ui/lesson/familyLessons';
import { Tutor } from '../../ui/lesson/tutor';
import { LESSON_WORDS } from '../../ui/lesson/words';
import { usePreferences, useWords } from '../../ui/preferences';
import { type Solver, SolverClient } from '../../worker/client';
import { GameBoard } from '../play/GameBoard';
import { useLiveBoard } from '../play/teaching/useLiveBoard';
import { useShortcuts } from '../play/useShortcuts';
import { canBePlayed, isReady, lessonFor, type Material } from './lessonFor';
import { StepCard } from './StepCard';
import { marksAt } from './StoryFigure';
import { useLesson } from './useLesson';
import { usePlayOn } from './usePlayOn';

interface Props {
  readonly puzzle: Puzzle;
  readonly lessons: FamilyLessons;
}

/** A lesson, on a board whose games are not the player's own and are never saved. */
export default function LearnView({ puzzle, lessons }: Props): ReactNode {
  const [solver] = useState(() => new SolverClient());
  const [session] = useState(() => new Session({ puzzle, solver, save: Save.inMemory(), policy: UNAIDED }));
  useLayoutEffect(() => session.open(), [session]);
  return (
    <SessionContext value={session}>
      <Preparing puzzle={puzzle} lessons={lessons} solver={solver} />
    </SessionContext>
  );
}

/** Waits for whatever the lesson needs from the solver. It shares the session's solver, so that the puzzle is solved only once. */
function Preparing({ puzzle, lessons, solver }: Props & { readonly solver: SolverClient }): ReactNode {
  const session = useSession();
  const ways = useMemo(() => (puzzle.isGoal(puzzle.start) ? [] : lessons.waysOf(puzzle)), [lessons, puzzle]);
  const search = usePlay((state) => state.search);
  const answer = usePlay(answerOf);
  const [best, setBest] = useState<readonly Move[]>();
  const [hasFailed, setFailed] = useState(false);
  useEffect(() => {
    if (!canBePlayed(answer) || hasFailed) return;
    const wanted = new AbortController();
    solver
      .ask((remote) => remote.solution(puzzle.id, []), wanted.signal)
      .then(
        (solution) => typeof solution === 'object' && setBest(solution.moves),
        () => setFailed(!wanted.signal.aborted),
      );
    return () => wanted.abort();
  }, [answer, hasFailed, solver, puzzle]);
  const material = useMemo(() => ({ lessons, ways, answer, best }), [lessons, ways, answer, best]);
  if (isReady(material)) return <Lesson puzzle={puzzle} material={material} />;

  function retry(): void {
    setFailed(false);
    session.solving.start();
  }
  const isStuck = hasFailed || search.kind === 'failed';
  return (
    <div className="card">
      <Waiting searched={search.kind === 'running' ? search.searched : 0} retry={isStuck ? retry : null} />
    </div>
  );
}

/** The routes that the lesson teaches, for tests and scripts. */
function Routes({ ways, best = [] }: Material): ReactNode {
  const taught = ways.map(({ method, turns }) => ({ method, moves: movesOf(turns) }));
  const found = { method: best.length > FORESIGHT ? 'search' : 'backwards', moves: best };
  return (taught.length > 0 || best.length === 0 ? taught : [found]).map(({ method, moves }) => (
    <span key={formatMoves(moves)} hidden data-method={method} data-route={formatMoves(moves)} />
  ));
}

function Lesson({ puzzle, material }: { readonly puzzle: Puzzle; readonly material: Material }): ReactNode {
  const words = useWords(LESSON_WORDS);
  const { language } = usePreferences();
  const narrator = useNarrator(puzzle);
  const board = useLiveBoard();
  const { lessons, ways } = material;
  const { reply: firstSeen } = useSolver(
    useMemo(() => (lessons.Extras ? (remote: Solver) => remote.firstSeen(puzzle.id) : null), [lessons, puzzle]),
  );
  const [showsExtras, setShowsExtras] = useState(false);
  const [helpedAt, setHelpedAt] = useState(-1);
  const lesson = useLesson(
    useCallback(
      () => lessonFor(new Tutor(puzzle, narrator, language, material.lessons), material),
      [puzzle, narrator, language, material],
    ),
    showsExtras,
  );
  const { step, steps, at, isAstray } = lesson;
  const [isPlayingOn, playOn] = usePlayOn(lesson, showsExtras);
  useShortcuts();

  // The method is what the first part teaches.
  const method = at === steps.findIndex(({ kind }) => kind === 'closing') ? ways.at(0)?.method : undefined;
  useEffect(() => {
    if (method && !progress.get('learnt', method)) progress.set('learnt', method, { at: Date.now() });
  }, [method]);

  const marks = useMemo(() => step.story && marksAt(step.story, step.moves.length), [step]);
  const isHelped = helpedAt === at;
  const isOnStep = !isAstray && !showsExtras;
  const pointsOut = step.kind === 'move' && (step.showsArrow || isHelped) && isOnStep;
  return (
    <div className="learn">
      <GameBoard
        numbered
        arrow={pointsOut ? step.move : undefined}
        marks={isOnStep ? marks : undefined}
        speed={isPlayingOn ? 2 : 1}
      />
      <div className="lesson">
        <StepCard
          {...{ lesson, isHelped, isPlayingOn, playOn }}
          onHelp={() => setHelpedAt(at)}
          isCovered={showsExtras}
        />
        {lessons.Extras && (
          <details className="extras" onToggle={({ currentTarget }) => setShowsExtras(currentTarget.open)}>
            <summary>
              <span>{showsExtras ? words.backToLesson : words.extras}</span>
              <Icon name={showsExtras ? 'close' : 'plus'} />
            </summary>
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must be able to reach it */}
            <div tabIndex={0}>
              <lessons.Extras
                {...{ puzzle, narrator, board, firstSeen }}
                linkTo={links.play}
                keepSketch={() => progress.set('setting', 'sketch', true)}
              />
            </div>
          </details>
        )}
      </div>
      <Routes {...material} />
    </div>
  );
}
