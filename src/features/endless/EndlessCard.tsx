import { type ReactNode, useState } from 'react';
import { DIFFICULTIES, type Difficulty } from '../../core/recipe';
import { FAMILIES, FAMILY_WORDS } from '../../families';
import { SHELL_WORDS } from '../../shell/words';
import { Button } from '../../ui/Button';
import { usePreferences, useWords } from '../../ui/preferences';
import { Segments } from '../../ui/Segments';
import { useGenerator } from './useGenerator';
import { ENDLESS_WORDS } from './words';

/** Whoever asks for a hard puzzle will want another when they come back for more. */
let lastDifficulty: Difficulty = 'easy';

export function EndlessCard(): ReactNode {
  const words = useWords(ENDLESS_WORDS);
  const shellWords = useWords(SHELL_WORDS);
  const { language } = usePreferences();
  const [difficulty, setDifficulty] = useState(lastDifficulty);
  const { state, order } = useGenerator();
  return (
    <section className="home-part stack">
      <div className="spread">
        <h2>{words.endless}</h2>
        <span className="soft" role="status">
          {{ idle: '', making: words.making, failed: shellWords.solverFailed }[state]}
        </span>
      </div>
      <Segments
        legend={words.difficulty}
        values={DIFFICULTIES}
        value={difficulty}
        labelOf={(option) => words.difficulties[option]}
        onChange={(option) => {
          lastDifficulty = option;
          setDifficulty(option);
        }}
      />
      <div className="row">
        {FAMILIES.filter(({ recipes }) => recipes).map((family) => (
          <Button
            key={family.name}
            label={words.newPuzzle(FAMILY_WORDS[family.name].title[language])}
            tone="accent"
            onClick={() => order({ family: family.name, difficulty })}
          />
        ))}
      </div>
    </section>
  );
}
