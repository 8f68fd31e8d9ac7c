import { type ReactNode, useState } from 'react';
import { plainText } from '../../../core/text';
import { useWords } from '../../../ui/preferences';
import { Question } from '../Field';
import { caseLink, type StepProps, suggestedGuess, whyNotGuess } from './notebook';
import { SizeSteppers } from './SizeSteppers';
import { INVESTIGATION_WORDS } from './words';

/** Fewer wins show no pattern to predict from. */
const WINS_BEFORE_GUESSING = 3;

export function Prediction({ notebook, work, findings }: StepProps): ReactNode {
  const words = useWords(INVESTIGATION_WORDS);
  const { topic, save, set } = notebook;
  const { caseName } = useWords(topic.words);
  const [chosen, setChosen] = useState(() => suggestedGuess(findings, topic));
  const missing = WINS_BEFORE_GUESSING - findings.wins.length;
  if (missing > 0) return <p className="soft">{words.solveMore(missing)}</p>;
  const obstacle = whyNotGuess(work, topic.idOf(chosen), set);

  function predict(typed: string): string | undefined {
    const digits = plainText(typed).trim();
    if (!/^\d{1,6}$/.test(digits)) return words.wholeNumber;
    save.set('guess', topic.idOf(chosen), { moves: Number(digits), at: Date.now() });
    location.hash = caseLink(notebook, chosen, 'watch');
  }

  return (
    <>
      {findings.guesses.map(({ id, sizes, guess, isRight }) => (
        <p key={id} className={isRight ? 'guess right' : 'guess'}>
          <a href={caseLink(notebook, sizes, 'watch')}>{caseName(sizes)}</a>{' '}
          <span>{isRight ? words.right(guess) : words.wrong(guess, topic.fewest(sizes))}</span>
        </p>
      ))}
      <p>{words.chooseCase}</p>
      <div className="row">
        <SizeSteppers topic={topic} sizes={chosen} onChange={setChosen} />
      </div>
      {obstacle ? (
        <p className="soft" role="status">
          {words.obstacles[obstacle]}
        </p>
      ) : (
        <Question label={words.howMany(caseName(chosen))} inputMode="numeric" button={words.seeIt} onAnswer={predict} />
      )}
    </>
  );
}
