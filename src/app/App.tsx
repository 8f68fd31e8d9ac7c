import '../shell/shell.css';
import { lazy, type ReactNode, Suspense, useLayoutEffect, useMemo } from 'react';
import { isEmbed, parseRoute, type Route } from '../address/route';
import { PlayScreen } from '../features/play/PlayScreen';
import { LANGUAGE_TAGS } from '../i18n/language';
import { useSetting } from '../save/progress';
import { Failure } from '../shell/Failure';
import { Header } from '../shell/Header';
import { Notices } from '../shell/Notices';
import { SafetyNet } from '../shell/SafetyNet';
import { useLanguage } from '../shell/useLanguage';
import { PreferencesContext } from '../ui/preferences';
import { useMediaQuery } from '../ui/useMediaQuery';
import { useAddress } from './useAddress';

const HomeScreen = lazy(() => import('../features/home/HomeScreen'));
const DailyScreen = lazy(() => import('../features/daily/DailyScreen'));
const ExploreScreen = lazy(() => import('../features/explore/ExploreScreen'));
const EditorScreen = lazy(() => import('../features/editor/EditorScreen'));
const Classroom = lazy(() => import('../features/classroom/Classroom'));
const BrokenLink = lazy(() => import('../shell/BrokenLink'));

/** A board needs the header's room, and brings its own way back. */
const WITHOUT_HEADER: readonly Route['screen'][] = ['classroom', 'daily', 'explore', 'play'];

const TEMPOS = { slow: 1.6, normal: 1, fast: 0.55, off: 0 };

export function App(): ReactNode {
  const language = useLanguage();
  const theme = useSetting('theme');
  const chosenMotion = useSetting('motion');
  const motion = useMediaQuery('(prefers-reduced-motion: reduce)') ? 'off' : chosenMotion;
  const preferences = useMemo(() => ({ language, tempo: TEMPOS[motion] }), [language, motion]);
  const path = useAddress();
  const route = useMemo(() => parseRoute(path), [path]);

  useLayoutEffect(() => {
    document.documentElement.lang = LANGUAGE_TAGS[language];
    Object.assign(document.documentElement.dataset, { theme, motion });
  }, [language, theme, motion]);

  return (
    <PreferencesContext value={preferences}>
      {!isEmbed(path) && <Notices />}
      {!WITHOUT_HEADER.includes(route.screen) && <Header />}
      <SafetyNet attempt={path} fallback={<Failure />}>
        <Suspense>
          <Screen path={path} route={route} />
        </Suspense>
      </SafetyNet>
    </PreferencesContext>
  );
}

function Screen({ path, route }: { readonly path: string; readonly route: Route }): ReactNode {
  switch (route.screen) {
    case 'home':
      return <HomeScreen />;
    case 'play':
      return <PlayScreen key={route.puzzle.id} puzzle={route.puzzle} movesText={route.movesText} />;
    case 'daily':
      return <DailyScreen key={route.date} date={route.date} />;
    case 'explore':
      return <ExploreScreen key={route.puzzle.id} puzzle={route.puzzle} tab={route.tab} />;
    case 'editor':
      return <EditorScreen key={path} family={route.family} initial={route.puzzle} />;
    case 'classroom':
      return <Classroom key={path} {...route} />;
    case 'broken':
      return <BrokenLink key={path} id={route.id} fault={route.fault} />;
  }
}
