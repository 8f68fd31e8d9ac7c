import './home.css';
import './chapters.css';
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
import { Chapters } from './Chapters';
import { DailyCard } from './DailyCard';
import { NextCard } from './NextCard';
import { nextUp } from './nextUp';
import { OwnPuzzles } from './OwnPuzzles';
import { Showpiece } from './Showpiece';
import { Unfinished } from './Unfinished';
import { HOME_WORDS } from './words';

export default function HomeScreen(): ReactNode {
  const words = useWords(HOME_WORDS);
  const today = useToday();
  const next = useSaved((save) => nextUp(save, today));
  const [classic] = FEATURED;
  const watch = words.watch(classic.caption[usePreferences().language][0], classic.best);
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
      </div>
      <div className="showpieces">
        {FEATURED.map((level) => (
          <Showpiece key={level.id} level={level} />
        ))}
        <LinkButton href={links.watch(classic.id)} label={watch} icon="play" tone="quiet" />
      </div>
      <Chapters />
      <div className="home-parts stack">
        <EndlessCard />
        <Unfinished next={next} today={today} />
        <OwnPuzzles />
        <Safekeeping />
      </div>
    </main>
  );
}
