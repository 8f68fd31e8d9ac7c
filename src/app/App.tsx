import '../shell/shell.css';
import { type ComponentType, type ReactNode, Suspense, use, useLayoutEffect, useMemo } from 'react';
import { parseRoute, type Route } from '../address/route';
import { LANGUAGE_TAGS } from '../core/language';
import { useSetting } from '../save/progress';
import { Failure } from '../shell/Failure';
import { Header } from '../shell/Header';
import { Notices } from '../shell/Notices';
import { SafetyNet } from '../shell/SafetyNet';
import { useLanguage } from '../shell/useLanguage';
import { useDoubleTapGuard } from '../ui/doubleTap';
import { useLoaded } from '../ui/lazily';
import { Motion } from '../ui/Motion';
import { PreferencesContext } from '../ui/preferences';
import { useMediaQuery } from '../ui/useMediaQuery';
import { partsFor, screenFor } from './screens';
import { useAddress } from './useAddress';

/** The other screens need the header's room for a board, and bring their own way back. */
const WITH_HEADER: readonly Route['screen'][] = ['home', 'editor', 'broken'];

/** These screens follow a change to the rest of their address. Any other is made anew for each address. */
const KEPT_FOR_A_PUZZLE: readonly Route['screen'][] = ['play', 'explore'];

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
      <Motion>
        {route.screen !== 'embed' && <Notices />}
        {WITH_HEADER.includes(route.screen) && <Header />}
        <SafetyNet attempt={path} fallback={<Failure />}>
          <Suspense>
            <Screen path={path} route={route} />
          </Suspense>
        </SafetyNet>
      </Motion>
    </PreferencesContext>
  );
}

function Screen({ path, route }: { readonly path: string; readonly route: Route }): ReactNode {
  const isLoaded = useLoaded(partsFor(route));
  const key = KEPT_FOR_A_PUZZLE.includes(route.screen) && 'puzzle' in route ? route.puzzle?.id : path;
  useDoubleTapGuard({ current: document.body }, isLoaded && key);
  if (!isLoaded) return null;
  // The compiler cannot see that the screen which a route names takes that route's props.
  const Current = use(screenFor(route)()) as ComponentType<Route>;
  return <Current key={key} {...route} />;
}
