import { type ReactNode, useMemo } from 'react';
import { follow, LONGEST_BY_HAND } from '../../../core/method';
import { formatMoves } from '../../../core/moves';
import { NowYou } from '../../../ui/lesson/NowYou';
import { RuleExercise } from '../../../ui/lesson/RuleExercise';
import type { LessonProps } from '../../../ui/lesson/view';
import { useWords } from '../../../ui/preferences';
import { Segments } from '../../../ui/Segments';
import { useVisitState } from '../../../ui/visit';
import { directionsOf } from '../methods/cycle';
import { cyclePractice } from '../methods/practice';
import { runningSum } from '../methods/runningSum';
import { formatAmount } from '../rules/amount';
import type { PourPuzzle } from '../rules/puzzle';
import { useTelling } from './useTelling';
import { POUR_HAND_WORDS } from './words';

export function CycleLesson({ puzzle, board, answer, linkTo }: LessonProps<PourPuzzle>): ReactNode {
  const words = useWords(POUR_HAND_WORDS);
  const { name, lines, task } = useTelling(puzzle);
  const directions = useMemo(
    () => directionsOf(puzzle).map((cycle) => ({ cycle, route: follow(puzzle, cycle) })),
    [puzzle],
  );
  const practice = useMemo(() => cyclePractice(puzzle, 'cycle'), [puzzle]);
  const lengths = directions.map(({ route }) => route?.length ?? Infinity);
  const shorter = Math.min(...lengths);
  const [picked, pick] = useVisitState('direction', lengths.indexOf(shorter));
  // A first fill made on the board chooses the direction too.
  const begun = directions.findIndex(
    ({ cycle: { spots } }) => board.moves[0]?.from === spots[0] && board.moves[0].to === spots[1],
  );
  const chosen = begun < 0 ? picked : begun;
  const { cycle } = directions[chosen];
  const [, first, second] = cycle.spots;

  function sumSoFar(): string | null {
    const sum = runningSum(puzzle, cycle, board.moves);
    if (board.moves.length === 0) return null;
    if (!sum) return words.sumBroken;
    const [x, y] = [first, second].map((vessel) => formatAmount(puzzle.setup.vessels[vessel].capacity));
    const equation = `${sum.fills} × ${x} − ${sum.returns} × ${y} = ${formatAmount(sum.held)}`;
    return words.sum(name(first), name(second), equation.replaceAll(' ', '\u00a0'));
  }

  function verdict(): string {
    if (shorter === Infinity || answer.kind !== 'solvable') return words.neverWins(LONGEST_BY_HAND);
    return shorter === answer.optimal ? words.isShortest(shorter) : words.isNotShortest(shorter, answer.optimal);
  }

  return (
    <section className="lesson">
      <h2>{words.cycle}</h2>
      <p>{words.cycleLead}</p>
      <RuleExercise puzzle={puzzle} rule={cycle} lines={lines(cycle.spots)} board={board} remark={sumSoFar()} />
      <Segments
        legend={words.direction}
        showLegend
        values={[0, 1]}
        value={chosen}
        labelOf={(index) => {
          const {
            cycle: { spots },
            route,
          } = directions[index];
          return (
            <span data-route={route ? formatMoves(route) : undefined}>
              {words.fillFirst(name(spots[1]), route?.length ?? null)}
            </span>
          );
        }}
        onChange={(index) => {
          pick(index);
          board.show([]);
        }}
      />
      <p>{verdict()}</p>
      <NowYou href={linkTo(practice.id)} task={task(practice)} />
    </section>
  );
}
