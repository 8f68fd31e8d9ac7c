import './ui/theme.css';
import { createRoot } from 'react-dom/client';
import { loadLanguage } from './i18n/loading';
import { App } from './screens/App';
import { wantedLanguage } from './screens/shell/useLanguage';
import { watchForUpdates } from './store/offline';
import { loadProgress, onStorageChange } from './store/progress';

loadProgress();
addEventListener('storage', (event) => onStorageChange(event.key));
if (import.meta.env.PROD) addEventListener('load', watchForUpdates);

const root = document.getElementById('root');
void loadLanguage(wantedLanguage()).then(() => root && createRoot(root).render(<App />));
