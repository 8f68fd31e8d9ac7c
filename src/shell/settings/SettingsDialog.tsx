import { AnimatePresence } from 'framer-motion';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Result } from '../../core/result';
import { sentences } from '../../i18n/phrases';
import { MOTIONS, THEMES } from '../../save/format';
import { progress, useSetting } from '../../save/progress';
import { type Imported, type ImportFault, importProgress } from '../../save/transfer';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { usePreferences, useWords } from '../../ui/preferences';
import { Segments } from '../../ui/Segments';
import { Switch } from '../../ui/Switch';
import { downloadProgress } from '../downloadProgress';
import { Languages } from '../Languages';
import { SHELL_WORDS } from '../words';
import { EraseDialog } from './EraseDialog';
import { SETTINGS_WORDS } from './words';

export default function SettingsDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const words = useWords(SETTINGS_WORDS);
  const [isErasing, setErasing] = useState(false);
  const isOn = { sound: useSetting('sound'), shortcuts: useSetting('shortcuts') };
  const motion = useSetting('motion');
  const isOverruled = usePreferences().tempo === 0 && motion !== 'off';
  return (
    <Dialog title={useWords(SHELL_WORDS).settings} onClose={onClose}>
      <Languages />
      <Segments
        legend={words.theme}
        showLegend
        values={THEMES}
        value={useSetting('theme')}
        labelOf={(theme) => words.themes[theme]}
        onChange={(theme) => progress.set('setting', 'theme', theme)}
      />
      <Segments
        legend={words.motion}
        showLegend
        values={MOTIONS}
        value={motion}
        labelOf={(option) => words.motions[option]}
        onChange={(option) => progress.set('setting', 'motion', option)}
      />
      {isOverruled && <p className="soft">{words.reducedMotion}</p>}
      <div className="row" style={{ columnGap: 24 }}>
        {(['sound', 'shortcuts'] as const).map((name) => (
          <Switch key={name} label={words[name]} on={isOn[name]} onChange={(on) => progress.set('setting', name, on)} />
        ))}
      </div>
      <Transfer />
      <div className="row spread">
        <Button label={words.erase} onClick={() => setErasing(true)} />
        <a className="button quiet" href="./licences.txt" target="_blank" rel="noopener">
          {words.licences}
        </a>
      </div>
      <AnimatePresence>{isErasing && <EraseDialog onClose={() => setErasing(false)} />}</AnimatePresence>
    </Dialog>
  );
}

function Transfer(): ReactNode {
  const words = useWords(SETTINGS_WORDS);
  const { language } = usePreferences();
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<Result<Imported, ImportFault> | null>(null);

  const message = useRef<HTMLParagraphElement>(null);
  useEffect(() => void message.current?.scrollIntoView({ block: 'center' }), [outcome]);

  async function take(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (file) setOutcome(await importProgress(progress, file));
    input.value = '';
  }

  return (
    <>
      <h3>{words.progress}</h3>
      <p className="soft">{words.progressWhere}</p>
      <div className="row">
        <Button label={words.export} onClick={downloadProgress} />
        <Button label={words.import} onClick={() => picker.current?.click()} />
        <input ref={picker} type="file" hidden onChange={(event) => take(event.target)} />
      </div>
      {outcome && (
        <p ref={message} role="alert" className={outcome.ok ? undefined : 'fault'}>
          {outcome.ok
            ? sentences(
                language,
                words.imported(outcome.value.added),
                outcome.value.damaged > 0 && words.skipped(outcome.value.damaged),
                outcome.value.settingsKept > 0 && words.settingsKept,
              )
            : sentences(language, words.faults[outcome.fault], words.unchanged)}
        </p>
      )}
    </>
  );
}
