import { type FormEvent, type ReactNode, useState } from 'react';
import { plainText } from '../../../core/text';
import { useWords } from '../../../ui/preferences';
import { Field } from '../Field';
import { type Findings, suggestedGuess, WINS_BEFORE_GUESSING, whyNotGuess } from './findings';
import { caseLink, type Notebook } from './notebook';
import { SizeSteppers } from './SizeSteppers';
import { INVESTIGATION_WORDS } from './words';

export function Prediction({
  notebook,
  findings,
}: {
  readonly notebook: Notebook;
  readonly findings: Findings;
}): ReactNode {
  const words = useWords(INVESTIGATION_WORDS);
  const { topic, save, set } = notebook;
  const { caseName } = useWords(topic.words);
  const [chosen, setChosen] = useState(() => suggestedGuess(findings, topic));
  const [typed, setTyped] = useState('');
  const [isRefused, setRefused] = useState(false);
  const missing = WINS_BEFORE_GUESSING - findings.wins.length;
  if (missing > 0) return <p className="soft">{words.solveMore(missing)}</p>;
  const obstacle = whyNotGuess(save, topic.idOf(chosen), set);

  function predict(event: FormEvent): void {
    event.preventDefault();
    const digits = plainText(typed).trim();
    const isCount = /^\d{1,6}$/.test(digits);
    setRefused(!isCount);
    if (!isCount) return;
    save.set('guess', topic.idOf(chosen), { moves: Number(digits), at: Date.now() });
    location.hash = caseLink(notebook, chosen, 'watch');
  }

  return (
    <>
      {findings.guesses.map(({ id, sizes, guess }) => {
        const fewest = topic.fewest(sizes);
        return (
          <p key={id} className={guess === fewest ? 'guess right' : 'guess'}>
            <a href={caseLink(notebook, sizes, 'watch')}>{caseName(sizes)}</a>{' '}
            <span>{guess === fewest ? words.right(guess) : words.wrong(guess, fewest)}</span>
          </p>
        );
      })}
      <p>{words.chooseCase}</p>
      <div className="row">
        <SizeSteppers topic={topic} sizes={chosen} onChange={setChosen} />
      </div>
      {obstacle ? (
        <p className="soft" role="status">
          {words.obstacles[obstacle]}
        </p>
      ) : (
        <form className="name-row" onSubmit={predict}>
          <Field label={words.howMany(caseName(chosen))} inputMode="numeric" value={typed} onText={setTyped} />
          <button type="submit" className="button accent">
            {words.seeIt}
          </button>
        </form>
      )}
      {isRefused && (
        <p role="alert" className="fault">
          {words.wholeNumber}
        </p>
      )}
    </>
  );
}
