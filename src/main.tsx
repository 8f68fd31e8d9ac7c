import './ui/theme.css';
import { createRoot } from 'react-dom/client';
import { App } from './screens/App';
import { watchForUpdates } from './store/offline';
import { loadProgress, onStorageChange } from './store/progress';

loadProgress();
addEventListener('storage', (event) => onStorageChange(event.key));
if (import.meta.env.PROD) addEventListener('load', watchForUpdates);

const root = document.getElementById('root');
if (root) createRoot(root).render(<App />);
