import type { ReactNode } from 'react';
import { Header } from '../../shell/Header';
import { Title } from '../../shell/Title';
import { SHELL_WORDS } from '../../shell/words';
import { useWords } from '../../ui/preferences';
import { SetMaker } from './maker/SetMaker';
import { MAKER_WORDS } from './maker/words';
import { Checker } from './results/Checker';

/** The teacher's page: make a set, and check what comes back. */
export default function ClassScreen(): ReactNode {
  return (
    <>
      <Header />
      <main className="classroom stack">
        <div>
          <Title text={useWords(SHELL_WORDS).classroom} />
          <p className="soft">{useWords(MAKER_WORDS).intro}</p>
        </div>
        <SetMaker />
        <Checker />
      </main>
    </>
  );
}
