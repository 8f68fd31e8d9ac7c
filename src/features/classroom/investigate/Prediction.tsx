import { type FormEvent, type ReactNode, useState } from 'react';
import { plainText } from '../../../core/text';
import { useWords } from '../../../ui/preferences';
import { caseToGuess, type Findings, WINS_BEFORE_GUESSING } from './findings';
import { caseLink, type Room } from './room';
import { INVESTIGATION_WORDS } from './words';

export function Prediction({ room, findings }: { readonly room: Room; readonly findings: Findings }): ReactNode {
  const words = useWords(INVESTIGATION_WORDS);
  const { caseName } = useWords(room.topic.words);
  const [typed, setTyped] = useState('');
  const [isRefused, setRefused] = useState(false);
  const missing = WINS_BEFORE_GUESSING - findings.wins.length;
  if (missing > 0) return <p className="soft">{words.solveMore(missing)}</p>;
  const next = caseToGuess(findings, room.topic, room.secrets);

  function predict(event: FormEvent): void {
    event.preventDefault();
    const digits = plainText(typed).trim();
    const isCount = /^\d{1,6}$/.test(digits);
    setRefused(!isCount);
    if (!next || !isCount) return;
    room.save.set('guess', next.id, { moves: Number(digits), at: Date.now() });
    location.hash = caseLink(room, next.sizes, 'watch');
  }

  return (
    <>
      {findings.guesses.map(({ id, sizes, guess }) => {
        const fewest = room.topic.fewest(sizes);
        return (
          <p key={id} className={guess === fewest ? 'guess right' : 'guess'}>
            <a href={caseLink(room, sizes, 'watch')}>{caseName(sizes)}</a>{' '}
            <span>{guess === fewest ? words.right(guess) : words.wrong(guess, fewest)}</span>
          </p>
        );
      })}
      {next && (
        <form className="name-row" onSubmit={predict}>
          <label className="labelled">
            <span>{words.howMany(caseName(next.sizes))}</span>
            <input
              className="field"
              inputMode="numeric"
              value={typed}
              onChange={(event) => setTyped(event.target.value)}
            />
          </label>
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
