import './shell/shell.css';
import { lazy, type ReactNode, Suspense, useLayoutEffect, useMemo } from 'react';
import { useHashLocation } from 'wouter/use-hash-location';
import { LANGUAGE_TAGS } from '../i18n/language';
import { useSetting } from '../store/progress';
import { PreferencesContext } from '../ui/preferences';
import { useMediaQuery } from '../ui/useMediaQuery';
import { PlayScreen } from './play/PlayScreen';
import { parseRoute } from './route';
import { Header } from './shell/Header';
import { Notices } from './shell/Notices';
import { SafetyNet } from './shell/SafetyNet';
import { useLanguage } from './shell/useLanguage';

const HomeScreen = lazy(() => import('./home/HomeScreen'));
const ExploreScreen = lazy(() => import('./explore/ExploreScreen'));
const EditorScreen = lazy(() => import('./editor/EditorScreen'));
const BrokenLink = lazy(() => import('./BrokenLink'));

const TEMPOS = { slow: 1.6, normal: 1, fast: 0.55, off: 0 };

export function App(): ReactNode {
  const language = useLanguage();
  const theme = useSetting('theme');
  const chosenMotion = useSetting('motion');
  const motion = useMediaQuery('(prefers-reduced-motion: reduce)') ? 'off' : chosenMotion;
  const preferences = useMemo(() => ({ language, tempo: TEMPOS[motion] }), [language, motion]);
  const [path] = useHashLocation();

  useLayoutEffect(() => {
    document.documentElement.lang = LANGUAGE_TAGS[language];
    Object.assign(document.documentElement.dataset, { theme, motion });
  }, [language, theme, motion]);

  return (
    <PreferencesContext value={preferences}>
      <Header />
      <Notices />
      <SafetyNet path={path}>
        <Suspense>
          <Screen path={path} />
        </Suspense>
      </SafetyNet>
    </PreferencesContext>
  );
}

function Screen({ path }: { readonly path: string }): ReactNode {
  const route = useMemo(() => parseRoute(path), [path]);
  switch (route.screen) {
    case 'home':
      return <HomeScreen />;
    case 'play':
      return <PlayScreen key={route.puzzle.id} id={route.puzzle.id} movesText={route.movesText} />;
    case 'explore':
      return <ExploreScreen key={path} puzzle={route.puzzle} />;
    case 'editor':
      return <EditorScreen key={path} family={route.family} initial={route.puzzle} />;
    case 'broken':
      return <BrokenLink key={path} id={route.id} fault={route.fault} />;
  }
}
