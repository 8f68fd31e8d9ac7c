import type { ReactNode } from 'react';
import { links } from '../../address/links';
import { FAMILY_WORDS } from '../../families';
import { familiesWith } from '../../families/ui';
import { BackLink } from '../../shell/BackLink';
import { Sheets, useSheet } from '../../shell/Sheets';
import { Title } from '../../shell/Title';
import { SHELL_WORDS } from '../../shell/words';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { usePreferences, useWords } from '../../ui/preferences';
import { EDITOR_WORDS } from './words';

interface Props {
  readonly family: string;
  /** Each field's label and help, for a screen that has no room for help under the fields. */
  readonly texts: readonly (readonly string[])[];
}

export function EditorHead({ family, texts }: Props): ReactNode {
  const words = useWords(EDITOR_WORDS);
  const { create, toPuzzles } = useWords(SHELL_WORDS);
  const { language } = usePreferences();
  const [sheet, setSheet] = useSheet<'help'>();
  const close = (): void => setSheet(null);
  return (
    <div className="editor-head">
      <BackLink href={links.home} label={toPuzzles} />
      <Title text={create} />
      <nav aria-label={words.family}>
        {familiesWith('editor').map(({ name }) => (
          <a key={name} className="button quiet" href={links.create(name)} aria-current={name === family}>
            {FAMILY_WORDS[name].title[language]}
          </a>
        ))}
      </nav>
      <Button label={words.help} icon="help" iconOnly tone="quiet" onClick={() => setSheet('help')} />
      <Sheets open={sheet} onClose={close}>
        <Dialog title={words.help} onClose={close}>
          {texts.map(([label, help]) => (
            <section key={label}>
              <h3>{label}</h3>
              <p>{help}</p>
            </section>
          ))}
        </Dialog>
      </Sheets>
    </div>
  );
}
