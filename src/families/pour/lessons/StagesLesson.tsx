import { type ReactNode, useMemo } from 'react';
import { startsWith } from '../../../core/game';
import type { Plan, Stage } from '../../../core/method';
import { formatMoves } from '../../../core/moves';
import { listed, sentences } from '../../../i18n/phrases';
import { NowYou } from '../../../ui/lesson/NowYou';
import { RuleLines } from '../../../ui/lesson/RuleLines';
import { Steering } from '../../../ui/lesson/Steering';
import type { LessonProps } from '../../../ui/lesson/view';
import { HAND_WORDS } from '../../../ui/lesson/words';
import { usePreferences, useWords } from '../../../ui/preferences';
import { cyclesOf } from '../methods/cycle';
import { stagesPractice } from '../methods/practice';
import type { PourPuzzle } from '../rules/puzzle';
import { useTelling } from './useTelling';
import { POUR_HAND_WORDS } from './words';

/** A stage of no more moves than this can be found by trying. */
const SHORT = 3;

export function StagesLesson({
  puzzle,
  narrator,
  board,
  plan,
  linkTo,
}: LessonProps<PourPuzzle> & { readonly plan: Plan }): ReactNode {
  const words = useWords(POUR_HAND_WORDS);
  const { done } = useWords(HAND_WORDS);
  const { language } = usePreferences();
  const { name, lines, task } = useTelling(puzzle);
  const practice = useMemo(() => stagesPractice(puzzle), [puzzle]);
  const made = board.moves.length;
  const isOnPlan = startsWith(plan.moves, board.moves);
  const next = isOnPlan ? plan.moves.at(made) : undefined;
  // Off the plan, the stage in which the player left it stays open.
  const left = isOnPlan
    ? made
    : board.moves.findIndex((_, step) => !startsWith(plan.moves, board.moves.slice(0, step + 1)));
  const current = plan.stages.findLast(({ first }) => first <= left);

  function aim({ settles, last }: Stage): string {
    if (settles) return words.until(narrator.milestone(settles));
    return last === plan.moves.length ? words.finish : words.prepare;
  }

  function method({ rule, first, last }: Stage): string {
    if (rule) return words.isCycle;
    return last - first <= SHORT ? words.isShort : words.needsSearch;
  }

  function status(): string {
    if (puzzle.isGoal(board.position)) return done(made);
    return next ? narrator.proposal(board.position, next) : words.offPlan;
  }

  function stageItem(stage: Stage, index: number): ReactNode {
    const cycle = stage.rule && cyclesOf(puzzle).find(({ spots }) => spots.join() === stage.rule?.join());
    const isCurrent = stage === current;
    return (
      <li key={stage.first} aria-current={isCurrent}>
        <button type="button" onClick={() => board.show(plan.moves.slice(0, stage.first))}>
          <b>{words.stage(index + 1, stage.first + 1, stage.last)}</b>
          <span>{aim(stage)}</span>
        </button>
        <p className="soft">
          {sentences(language, words.atWork(listed(language, stage.atWork.map(name))), method(stage))}
        </p>
        {cycle && (
          <RuleLines
            lines={lines(cycle.spots)}
            lit={isCurrent && next ? cycle.next(board.position)?.line : undefined}
          />
        )}
      </li>
    );
  }

  return (
    <section className="lesson" data-route={formatMoves(plan.moves)}>
      <h2>{words.stages}</h2>
      <p>{words.stagesLead}</p>
      <ol className="stages">{plan.stages.map(stageItem)}</ol>
      <div className="stage-steering">
        <p role="status">{status()}</p>
        <Steering board={board} next={next} />
      </div>
      <NowYou href={linkTo(practice.id)} task={task(practice)} />
    </section>
  );
}
