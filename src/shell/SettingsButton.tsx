import { lazy, type ReactNode } from 'react';
import { Button } from '../ui/Button';
import { useWords } from '../ui/preferences';
import { Sheets, useSheet } from './Sheets';
import { SHELL_WORDS } from './words';

const SettingsDialog = lazy(() => import('./settings/SettingsDialog'));

export function SettingsButton(): ReactNode {
  const words = useWords(SHELL_WORDS);
  const [sheet, setSheet] = useSheet<'settings'>();
  const close = (): void => setSheet(null);
  return (
    <>
      <Button label={words.settings} icon="settings" iconOnly tone="quiet" onClick={() => setSheet('settings')} />
      <Sheets open={sheet} onClose={close}>
        <SettingsDialog onClose={close} />
      </Sheets>
    </>
  );
}
