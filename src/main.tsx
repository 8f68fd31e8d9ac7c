import './ui/theme.css';
import { createRoot } from 'react-dom/client';
import { loadLanguage } from './i18n/loading';
import { App } from './screens/App';
import { wantedLanguage } from './screens/shell/useLanguage';
import { watchForUpdates } from './store/offline';
import { guardAgainstDoubleTaps } from './ui/taps';
import { tolerateTranslation } from './ui/translation';

guardAgainstDoubleTaps();
tolerateTranslation(document.body);
if (import.meta.env.PROD) addEventListener('load', watchForUpdates);

const root = document.getElementById('root');
void loadLanguage(wantedLanguage()).then(() => root && createRoot(root).render(<App />));
