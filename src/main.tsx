import './ui/theme.css';
import { createRoot } from 'react-dom/client';
import { loadLanguage } from './i18n/loading';
import { App } from './screens/App';
import { isEmbed } from './screens/route';
import { wantedLanguage } from './screens/shell/useLanguage';
import { watchForUpdates } from './store/offline';
import { watchForInstallOffer } from './store/safekeeping';
import { guardAgainstDoubleTaps } from './ui/taps';
import { tolerateTranslation } from './ui/translation';

guardAgainstDoubleTaps();
watchForInstallOffer();
tolerateTranslation(document.body);
if (import.meta.env.PROD && !isEmbed(location.hash.slice(1))) addEventListener('load', watchForUpdates);

const root = document.getElementById('root');
loadLanguage(wantedLanguage()).then(
  () => root && createRoot(root).render(<App />),
  // The page's own script then says so: see scripts/boot.js.
  () => dispatchEvent(new Event('unloaded')),
);
