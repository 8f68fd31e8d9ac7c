import './class.css';
import type { ReactNode } from 'react';
import { Header } from '../../../shell/Header';
import { Title } from '../../../shell/Title';
import { SHELL_WORDS } from '../../../shell/words';
import { useWords } from '../../../ui/preferences';
import { Checker } from './Checker';
import { MAKER_WORDS } from './makerWords';
import { SetMaker } from './SetMaker';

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
