import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { DIFFICULTIES, type Difficulty } from '../../core/engine';
import { FAMILIES, type Family } from '../../core/family';
import { familyName } from '../../families/narrators';
import { dailyOrder, localDate, type Order } from '../../levels/daily';
import { progress, useSaved } from '../../store/progress';
import { Button } from '../../ui/Button';
import { usePreferences, useWords } from '../../ui/preferences';
import { Segments } from '../../ui/Segments';
import type { Solver } from '../../worker/client';
import { links } from '../links';
import { SHELL_WORDS } from '../shell/words';
import { useSolver } from '../useSolver';
import { EarnedStars } from './PuzzleCard';
import { HOME_WORDS } from './words';

/** Whoever asks for a hard puzzle will want another when they come back for more. */
let lastDifficulty: Difficulty = 'easy';

/** The daily puzzle and the endless ones, which the worker makes to order. */
export function FreshPuzzles(): ReactNode {
  const words = useWords(HOME_WORDS);
  const shellWords = useWords(SHELL_WORDS);
  const { language } = usePreferences();
  const [difficulty, setDifficulty] = useState(lastDifficulty);
  const [wish, setWish] = useState<{ order: Order; date?: string } | null>(null);
  const { reply: id, failed } = useSolver(
    useMemo(() => wish && ((solver: Solver) => solver.generate(wish.order)), [wish]),
  );
  const todaysId = useSaved((save) =>
    save.names('daily').find((known) => save.get('daily', known)?.date === localDate(new Date())),
  );

  useEffect(() => {
    if (!id) return;
    if (wish?.date) progress.set('daily', id, { date: wish.date });
    location.hash = links.play(id);
  }, [id, wish]);

  function orderDaily(): void {
    const date = localDate(new Date());
    setWish({ order: dailyOrder(date), date });
  }

  function orderEndless(family: Family): void {
    lastDifficulty = difficulty;
    setWish({ order: { family, difficulty, seed: String(Math.random()) } });
  }

  return (
    <>
      <section className="card stack">
        <h2>
          {words.daily} {todaysId && <EarnedStars id={todaysId} />}
        </h2>
        <p className="soft">{words.dailyNote}</p>
        <Button label={words.playDaily} tone="accent" onClick={orderDaily} />
      </section>
      <section className="card stack">
        <h2>
          {words.endless} <small role="status">{wish && (failed ? shellWords.solverFailed : words.making)}</small>
        </h2>
        <Segments
          legend={words.difficulty}
          values={DIFFICULTIES}
          value={difficulty}
          labelOf={(option) => words.difficulties[option]}
          onChange={setDifficulty}
        />
        <div className="row">
          {FAMILIES.map((family) => (
            <Button
              key={family}
              label={words.newPuzzle(familyName(family, language))}
              tone="accent"
              onClick={() => orderEndless(family)}
            />
          ))}
        </div>
      </section>
    </>
  );
}
