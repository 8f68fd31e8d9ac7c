import './maker.css';
import { type ReactNode, Suspense } from 'react';
import { excerpt } from '../../../core/result';
import { wordFault } from '../../../families';
import { Sheets, useSheet } from '../../../shell/Sheets';
import { Button } from '../../../ui/Button';
import { usePreferences, useWords } from '../../../ui/preferences';
import { Switch } from '../../../ui/Switch';
import { Alert, Field, TextArea } from '../Field';
import type { ListFault } from '../model/itemList';
import { LONGEST_NOTE, LONGEST_TITLE } from '../model/set';
import { ItemOrder } from './ItemOrder';
import { KeptSets } from './KeptSets';
import { Picker } from './Picker';
import { ReadySets } from './ReadySets';
import { SetLink } from './SetLink';
import { useDraft } from './useDraft';
import { MAKER_WORDS } from './words';

export function SetMaker(): ReactNode {
  const words = useWords(MAKER_WORDS);
  const { draft, items, set, opened, change, open, seal } = useDraft();
  const [sheet, setSheet] = useSheet<'picker'>();
  const close = (): void => setSheet(null);
  const setItems = (next: readonly string[]): void => change({ list: next.join('\n') });

  return (
    <section className="card maker">
      <div className="stack">
        <div className="row spread">
          <h2 tabIndex={-1}>{words.make}</h2>
          {set && <Button label={words.newSet} icon="plus" tone="quiet" onClick={() => open()} />}
        </div>
        <Field
          label={words.title}
          maxLength={LONGEST_TITLE}
          value={draft.title}
          onText={(title) => change({ title })}
        />
        <Button label={words.pick} icon="plus" tone="primary" disabled={!items.ok} onClick={() => setSheet('picker')} />
        <Suspense>{items.ok && <ItemOrder key={opened} items={items.value} onChange={setItems} />}</Suspense>
        <TextArea
          label={words.puzzles}
          className="field item-list ids"
          rows={2}
          spellCheck={false}
          autoCapitalize="off"
          placeholder={words.listHelp}
          aria-invalid={!items.ok}
          value={draft.list}
          onText={(list) => change({ list })}
        />
        {!items.ok && <ListMistake fault={items.fault} />}
        <TextArea
          label={words.note}
          rows={2}
          maxLength={LONGEST_NOTE}
          value={draft.note}
          onText={(note) => change({ note })}
        />
        <div className="row switches">
          <Switch label={words.allowHelp} on={draft.allowsHelp} onChange={(allowsHelp) => change({ allowsHelp })} />
          <Switch label={words.showBest} on={draft.showsBest} onChange={(showsBest) => change({ showsBest })} />
          <p className="soft small">{words.pupilsGet[Number(draft.allowsHelp)][Number(draft.showsBest)]}</p>
        </div>
      </div>
      <div className="stack">
        {set ? <SetLink set={set} onUse={seal} /> : <ReadySets onOpen={open} />}
        <KeptSets onOpen={open} />
      </div>
      <Sheets open={sheet} onClose={close}>
        {items.ok && <Picker items={items.value} onChange={setItems} onClose={close} />}
      </Sheets>
    </section>
  );
}

function ListMistake({ fault }: { readonly fault: ListFault }): ReactNode {
  const words = useWords(MAKER_WORDS);
  const { language } = usePreferences();
  const why = fault.kind === 'badPuzzle' ? wordFault(fault.text, fault.fault, language) : words.noPuzzle;
  return (
    <Alert
      text={'line' in fault ? words.atLine(fault.line, excerpt(fault.text), why) : words[fault.kind](fault.most)}
    />
  );
}
