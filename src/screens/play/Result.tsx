import { type CSSProperties, type ReactNode, useEffect, useRef } from 'react';
import { range } from '../../core/numbers';
import { MOST_STARS } from '../../core/score';
import { sentences } from '../../i18n/phrases';
import { levelAfter, levelOf } from '../../levels';
import { openReview } from '../../store/play/review';
import { starsOf, usePlay } from '../../store/play/state';
import { useProgress } from '../../store/progress';
import { Button, LinkButton } from '../../ui/Button';
import { CopyButton } from '../../ui/CopyButton';
import { usePreferences, useWords } from '../../ui/preferences';
import { Stars } from '../../ui/Stars';
import { absolute, links } from '../links';
import { outcome } from './commentary';
import { restartHere } from './ownGame';
import { PLAY_WORDS } from './words';

const PETALS = 28;

/** The card that ends a game. It leaves the board in sight, and every control in reach. */
export function Result(): ReactNode {
  const words = useWords(PLAY_WORDS);
  const { language, tempo } = usePreferences();
  const state = usePlay();
  const { puzzle, game, answer, lastStep } = state;
  const stars = starsOf(state);
  const daily = useProgress((save) => save.daily[puzzle.id]);
  const level = levelOf(puzzle.id);
  const next = level && levelAfter(level);

  // After the winning move the next Tab should reach "Next level".
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    if (document.activeElement?.matches('[data-spot], h1, body')) card.current?.focus({ preventScroll: true });
  }, []);

  const note = {
    own: answer?.kind === 'tooLarge' && words.tooLargeNote,
    helped: stars === 1 && words.helpedNote,
    borrowed: words.borrowedNote,
  }[game.standing];
  const starsText = (count: number): string => '★'.repeat(count).padEnd(MOST_STARS, '☆');
  return (
    <>
      {lastStep && tempo > 0 && <Petals />}
      <section
        ref={card}
        tabIndex={-1}
        className={`result ${lastStep ? 'earned-now' : ''}`}
        aria-labelledby="verdict"
        data-stars={stars ?? undefined}
      >
        <div className="result-head">
          {stars !== null && <Stars count={stars} />}
          <h2 id="verdict">{words.verdicts[stars ?? 0]}</h2>
        </div>
        <p>{sentences(language, outcome(state, language), note)}</p>
        <div className="row">
          <LinkButton
            href={next ? links.play(next.id) : links.home}
            label={next ? words.next : words.morePuzzles}
            tone="primary"
          />
          {game.cursor > 0 && answer?.kind === 'solvable' && <Button label={words.review} onClick={openReview} />}
          {game.cursor > 0 && stars !== MOST_STARS && <Button label={words.again} onClick={restartHere} />}
          {daily && stars !== null && game.standing !== 'borrowed' && (
            <CopyButton
              label={words.copyResult}
              text={`${words.dailyResult(daily.date, starsText(stars), game.cursor)}\n${absolute(links.play(puzzle.id))}`}
            />
          )}
        </div>
      </section>
    </>
  );
}

/** Steps of the golden ratio scatter the petals evenly, with no pattern to see. */
function Petals(): ReactNode {
  return (
    <div className="petals">
      {range(PETALS).map((petal) => (
        <i key={petal} style={{ '--across': (petal * 0.618) % 1, '--late': (petal * 0.377) % 1 } as CSSProperties} />
      ))}
    </div>
  );
}
