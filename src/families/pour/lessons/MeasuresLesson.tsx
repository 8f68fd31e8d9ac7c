import { type ReactNode, useMemo, useState } from 'react';
import { range } from '../../../core/numbers';
import { Button } from '../../../ui/Button';
import { NowYou } from '../../../ui/lesson/NowYou';
import type { LessonProps } from '../../../ui/lesson/view';
import { useWords } from '../../../ui/preferences';
import { countingStep, factorOfAmounts, measuringId } from '../methods/amounts';
import { cyclePractice, WITH_GAPS } from '../methods/practice';
import { formatAmount } from '../rules/amount';
import { PourPuzzle } from '../rules/puzzle';
import { commonFactor } from '../rules/setup';
import { useTelling } from './useTelling';
import { POUR_HAND_WORDS } from './words';

const PAGE = 60;

/** The amounts come first, so that the common factor is seen before it is named. */
export function MeasuresLesson({ puzzle, firstSeen, linkTo, lessonOf }: LessonProps<PourPuzzle>): ReactNode {
  const words = useWords(POUR_HAND_WORDS);
  const { task } = useTelling(puzzle);
  const [shown, setShown] = useState(PAGE);
  const { setup } = puzzle;
  const practice = useMemo(
    () => cyclePractice(new PourPuzzle({ ...setup, goal: { kind: 'any', amounts: [0] } }), 'measures'),
    [setup],
  );
  const [step, factor] = [countingStep(setup), factorOfAmounts(setup, firstSeen)];
  const count = Math.floor(Math.max(...setup.vessels.map(({ capacity }) => capacity)) / step);

  function item(amount: number): ReactNode {
    const moves = firstSeen?.fewest.get(amount);
    const isImpossible = moves === undefined && (firstSeen?.complete || amount % factor !== 0);
    return (
      <li key={amount}>
        <a
          href={linkTo(measuringId(setup, amount))}
          data-amount={formatAmount(amount)}
          data-fewest={isImpossible ? 'impossible' : moves}
        >
          <b className="numeral">{formatAmount(amount)}</b>
          <span>{moves === undefined ? words[isImpossible ? 'never' : 'unknown'] : words.fewest(moves)}</span>
        </a>
      </li>
    );
  }

  return (
    <section className="lesson">
      <h2>{words.measures}</h2>
      <p>{words.measuresLead}</p>
      <ul className="measures">{range(Math.min(shown, count)).map((index) => item((index + 1) * step))}</ul>
      {shown < count && <Button label={words.moreAmounts} onClick={() => setShown(shown + PAGE)} />}
      <details>
        <summary>{words.pattern}</summary>
        {factor > step ? (
          <p>{words[factor === commonFactor(setup) ? 'factor' : 'neverFull'](formatAmount(factor))}</p>
        ) : (
          <p>
            <span>{words.noFactor}</span> <a href={lessonOf(WITH_GAPS)}>{words.gapsExample}</a>
          </p>
        )}
      </details>
      <NowYou href={linkTo(practice.id)} task={task(practice)} />
    </section>
  );
}
