import './byHand.css';
import { type ReactNode, use, useCallback, useEffect, useLayoutEffect, useState } from 'react';
import { links } from '../../address/links';
import { formatMoves, parseMoves } from '../../core/moves';
import type { Puzzle } from '../../core/puzzle';
import { methodOf } from '../../families';
import { FAMILY_UI } from '../../families/ui';
import { describeAnswer } from '../../i18n/verdict';
import { progress } from '../../save/progress';
import { Save } from '../../save/save';
import { SessionContext, useNewSession, usePlay, useSession } from '../../session/context';
import { UNAIDED } from '../../session/policy';
import { useNarrator } from '../../shell/usePuzzle';
import { useSolver } from '../../shell/useSolver';
import { Waiting } from '../../shell/Waiting';
import { LinkButton } from '../../ui/Button';
import type { FamilyHand } from '../../ui/lesson/view';
import { HAND_WORDS } from '../../ui/lesson/words';
import { usePreferences, useWords } from '../../ui/preferences';
import { recall, remember, restoreScroll } from '../../ui/visit';
import type { Solver } from '../../worker/client';
import { commentary } from '../play/commentary';
import { GameBoard } from '../play/GameBoard';
import { MESSAGE_WORDS } from '../play/messageWords';
import { setBoard, useLiveBoard } from '../play/teaching/useLiveBoard';
import { useShortcuts } from '../play/useShortcuts';

export default function ByHand({ puzzle }: { readonly puzzle: Puzzle }): ReactNode {
  const { lessons } = FAMILY_UI[puzzle.family];
  const hand = lessons && use(lessons());
  return hand?.teaches(puzzle) ? <Workbench puzzle={puzzle} hand={hand} /> : <NoMethod puzzle={puzzle} />;
}

function NoMethod({ puzzle }: { readonly puzzle: Puzzle }): ReactNode {
  const words = useWords(HAND_WORDS);
  return (
    <div className="no-method card stack">
      <p>{words.noMethod}</p>
      <LinkButton href={links.explore(puzzle.id, 'breadth')} label={words.toSearch} tone="accent" />
    </div>
  );
}

/** A board to practise on. Its games are not the player's own, and last only as long as the visit. */
function Workbench({ puzzle, hand }: { readonly puzzle: Puzzle; readonly hand: FamilyHand }): ReactNode {
  const [save] = useState(Save.inMemory);
  const session = useNewSession({ puzzle, save, policy: UNAIDED });
  useLayoutEffect(() => {
    setBoard(session, parseMoves(puzzle, recall<string>('practice') ?? '').moves);
    return session.store.subscribe(({ timeline: { game } }) =>
      remember('practice', formatMoves(game.moves.slice(0, game.cursor))),
    );
  }, [session, puzzle]);
  return (
    <SessionContext value={session}>
      <div className="by-hand">
        <GameBoard />
        <Lessons puzzle={puzzle} hand={hand} />
      </div>
    </SessionContext>
  );
}

function Lessons({ puzzle, hand }: { readonly puzzle: Puzzle; readonly hand: FamilyHand }): ReactNode {
  const { language } = usePreferences();
  const words = useWords(HAND_WORDS);
  const session = useSession();
  const narrator = useNarrator(puzzle);
  const board = useLiveBoard();
  const { kind } = usePlay((state) => state.message);
  useShortcuts();
  const asked = useSolver(
    useCallback(
      (solver: Solver) =>
        Promise.all([
          solver.answer(puzzle.id),
          solver.plan(puzzle.id),
          hand.listsValues ? solver.firstSeen(puzzle.id) : null,
        ]),
      [puzzle, hand],
    ),
  );
  const isReady = asked.reply !== undefined;
  useEffect(() => void (isReady && restoreScroll()), [isReady]);
  if (!asked.reply) return <Waiting {...asked} />;

  const [answer, plan, firstSeen] = asked.reply;
  const whyNot =
    (answer.kind === 'impossible' && words.impossible) ||
    (answer.kind === 'tooLarge' && describeAnswer(answer, narrator, language)) ||
    (puzzle.isGoal(puzzle.start) && MESSAGE_WORDS[language].nothingToDo);
  return (
    <div className="lessons">
      <p className="spoken" aria-live="polite">
        {['moved', 'refused', 'selected', 'readBoard'].includes(kind) ? commentary(session, narrator, language) : ''}
      </p>
      {whyNot ? <p className="fact no-method">{whyNot}</p> : !methodOf(puzzle) && <NoMethod puzzle={puzzle} />}
      <hand.Lesson
        {...{ puzzle, narrator, board, answer, plan, firstSeen }}
        linkTo={links.play}
        lessonOf={(id) => links.explore(id, 'hand')}
        keepSketch={() => progress.set('setting', 'sketch', true)}
      />
    </div>
  );
}
