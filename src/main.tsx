import './ui/theme.css';
import './ui/controls.css';
import { createRoot } from 'react-dom/client';
import { parseRoute } from './address/route';
import { App } from './app/App';
import { partsFor } from './app/screens';
import { useNotices } from './save/progress';
import { watchForErasures } from './shell/erasure';
import { watchForUpdates } from './shell/offline';
import { guardUnwrittenWork } from './shell/reload';
import { watchForInstallOffer } from './shell/safekeeping';
import { loadAll } from './ui/lazily';
import { tolerateTranslation } from './ui/translation';
import { solverLoading } from './worker/client';

const route = parseRoute(location.hash.slice(1));
const loading = loadAll(partsFor(route));

watchForInstallOffer();
tolerateTranslation(document.body);
// An embed is a guest in someone's page, so it stores nothing.
if (route.screen !== 'embed') {
  watchForErasures();
  guardUnwrittenWork();
  if (import.meta.env.PROD) addEventListener('load', watchForUpdates);
}
solverLoading.addEventListener('error', () => useNotices.setState({ cannotLoad: true }));

const root = document.getElementById('root');
void loading.then(() => root && createRoot(root).render(<App />));
