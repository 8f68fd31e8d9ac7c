import './home.css';
import type { ReactNode } from 'react';
import { links } from '../../address/links';
import { FEATURED } from '../../levels';
import { useSaved } from '../../save/progress';
import { Languages } from '../../shell/Languages';
import { Safekeeping } from '../../shell/settings/Safekeeping';
import { Title } from '../../shell/Title';
import { LinkButton } from '../../ui/Button';
import { usePreferences, useWords } from '../../ui/preferences';
import { useToday } from '../daily/useToday';
import { EndlessCard } from '../endless/EndlessCard';
import { DailyCard } from './DailyCard';
import { NextCard } from './NextCard';
import { nextUp } from './nextUp';
import { PuzzleCard } from './PuzzleCard';
import { Road } from './road/Road';
import { HOME_WORDS } from './words';
import { YourPuzzles } from './YourPuzzles';

export default function HomeScreen(): ReactNode {
  const words = useWords(HOME_WORDS);
  const today = useToday();
  const next = useSaved((save) => nextUp(save, today));
  const { language } = usePreferences();
  const [classic] = FEATURED;
  const watch = words.watch(classic.caption[language][0], classic.best);
  return (
    <main className="home">
      <div className="welcome">
        <Title text={words.title} />
        <Languages />
        <p className="soft">{words.lead}</p>
      </div>
      <div className="ways-in">
        <NextCard id={next} today={today} />
        <DailyCard today={today} />
        {FEATURED.map(({ id, caption, best }) => (
          <div key={id} className="showpiece tile">
            <PuzzleCard id={id} href={links.play(id)} title={caption[language][0]} note={words.best(best)} />
          </div>
        ))}
        <LinkButton href={links.watch(classic.id)} label={watch} icon="play" tone="quiet" />
      </div>
      <Road />
      <div className="home-parts">
        <div className="stack">
          <EndlessCard />
          <Safekeeping />
        </div>
        <YourPuzzles today={today} />
      </div>
    </main>
  );
}
