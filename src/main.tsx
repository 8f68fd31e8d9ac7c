import './ui/theme.css';
import { createRoot } from 'react-dom/client';
import { isEmbed } from './address/route';
import { App } from './app/App';
import { loadLanguage } from './i18n/loading';
import { watchForUpdates } from './shell/offline';
import { watchForInstallOffer } from './shell/safekeeping';
import { wantedLanguage } from './shell/useLanguage';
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
