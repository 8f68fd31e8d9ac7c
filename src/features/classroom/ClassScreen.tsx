import type { ReactNode } from 'react';
import { Header } from '../../shell/Header';
import { Title } from '../../shell/Title';
import { SHELL_WORDS } from '../../shell/words';
import { Button } from '../../ui/Button';
import { useWords } from '../../ui/preferences';
import { SetMaker } from './maker/SetMaker';
import { MAKER_WORDS } from './maker/words';
import { Checker } from './results/Checker';
import { useSetsHandedIn } from './results/keptHandIns';

function goToMaker(): void {
  document.querySelector('.maker')?.scrollIntoView();
  document.querySelector<HTMLElement>('.maker h2')?.focus();
}

/** The teacher's page: make a set, and check what comes back. Once anything has come back, that stands first. */
export default function ClassScreen(): ReactNode {
  const words = useWords(MAKER_WORDS);
  const setKeys = useSetsHandedIn();
  const hasResults = setKeys.length > 0;
  const parts = [<SetMaker key="maker" />, <Checker key="checker" setKeys={setKeys} />];
  return (
    <>
      <Header />
      <main className="classroom stack">
        <div className={hasResults ? 'row spread' : undefined}>
          <Title text={useWords(SHELL_WORDS).classroom} />
          {hasResults ? (
            <Button label={words.make} icon="plus" tone="quiet" onClick={goToMaker} />
          ) : (
            <p className="soft">{words.intro}</p>
          )}
        </div>
        {hasResults ? parts.toReversed() : parts}
      </main>
    </>
  );
}
