import './home.css';
import './chapters.css';
import type { ReactNode } from 'react';
import { FEATURED } from '../../levels';
import { useSaved } from '../../save/progress';
import { Languages } from '../../shell/Languages';
import { Safekeeping } from '../../shell/settings/Safekeeping';
import { Title } from '../../shell/Title';
import { useWords } from '../../ui/preferences';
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
      </div>
      <Chapters />
      <div className="home-parts">
        <EndlessCard />
        <Unfinished next={next} today={today} />
        <OwnPuzzles />
        <Safekeeping />
      </div>
    </main>
  );
}
