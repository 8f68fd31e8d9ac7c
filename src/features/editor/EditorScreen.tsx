import './editor.css';
import { type KeyboardEvent, type ReactNode, use, useId, useMemo, useState } from 'react';
import { links } from '../../address/links';
import type { Puzzle } from '../../core/puzzle';
import { FAMILY_UI } from '../../families/ui';
import { progress } from '../../save/progress';
import BrokenLink from '../../shell/BrokenLink';
import type { FamilyEditor } from '../../ui/familyEditor';
import { usePreferences, useWords } from '../../ui/preferences';
import { Switch } from '../../ui/Switch';
import { EditorHead } from './EditorHead';
import { TextField } from './TextField';
import { dropDraft, useFields } from './useFields';
import { Verdict } from './Verdict';
import { Workbench } from './Workbench';

interface Props {
  readonly family: string;
  readonly puzzle: Puzzle | null;
}

export default function EditorScreen({ family, puzzle }: Props): ReactNode {
  const { editor } = FAMILY_UI[family];
  if (!editor) return <BrokenLink id="" fault={['unknownPage', links.create(family)]} />;
  return <Editor family={family} puzzle={puzzle} editor={use(editor())} />;
}

function Editor({ family, puzzle: given, editor }: Props & { readonly editor: FamilyEditor }): ReactNode {
  const { texts, switches } = useWords(editor.words);
  const { language } = usePreferences();
  const faultId = useId();
  const fresh = given ? editor.fieldsOf(given, language) : editor.ready;
  const [fields, change, untouched] = useFields(given?.id ?? family, fresh);
  const draft = useMemo(() => editor.read(fields, language), [editor, fields, language]);
  const { drawing, problem } = draft;
  const puzzle = drawing?.puzzle;
  const playable = puzzle && !problem && !puzzle.isGoal(puzzle.start) ? puzzle : null;

  // While the text makes no board, the last one that it made stays up.
  const [last, setLast] = useState(fresh);
  if (drawing && last !== fields) setLast(fields);
  const shown = drawing ?? editor.read(last, language).drawing;

  const [boardText] = Object.keys(texts);
  const examples = given ? [] : untouched.filter((name) => name in texts);
  /** A new board has no use for what is left of the example. */
  function type(name: string, text: string): void {
    const cleared = examples.includes(name) && Object.fromEntries(examples.map((example) => [example, '']));
    change(name === boardText ? { ...cleared, ...editor.onTyping, [name]: text } : { [name]: text });
  }

  function play(): void {
    if (!playable) return;
    progress.set('own', playable.id, { at: Date.now() });
    dropDraft(given?.id ?? family);
    dropDraft(playable.id);
    // Back from the game then finds the editor filled in.
    history.replaceState(null, '', links.edit(playable.id));
    location.hash = links.play(playable.id);
  }

  /** An Enter that only confirms a Japanese or Chinese conversion is left to the keyboard. Safari marks it by code 229 alone. */
  function playOnEnter({ key, keyCode, target, nativeEvent }: KeyboardEvent): void {
    const isInField = target instanceof HTMLInputElement && target.type === 'text';
    if (key === 'Enter' && isInField && !nativeEvent.isComposing && keyCode !== 229) play();
  }

  return (
    <main onKeyDown={playOnEnter} className="editor" data-draft-id={problem ? undefined : puzzle?.id}>
      <EditorHead family={family} texts={Object.values(texts)} />
      <div className={drawing ? 'workbench' : 'workbench stale'}>
        {shown && (
          <Workbench drawing={shown} change={change}>
            {Object.entries(switches).map(([name, label]) => (
              <Switch
                key={name}
                label={label}
                on={Reflect.get(fields, name)}
                onChange={(on) => change({ [name]: on })}
              />
            ))}
          </Workbench>
        )}
      </div>
      <div className="editor-fields">
        {Object.entries(texts).map(([name, [label, help]]) => (
          <TextField
            key={name}
            {...{ label, help }}
            blank={draft.blanks?.[name]}
            value={Reflect.get(fields, name)}
            isExample={examples.includes(name)}
            faultId={problem?.field === name ? faultId : null}
            onChange={(text) => type(name, text)}
          />
        ))}
        {editor.GoalKind && <editor.GoalKind fields={fields} change={change} />}
      </div>
      <Verdict {...{ family, editor, fields, change, draft, faultId }} onPlay={playable && play} />
    </main>
  );
}
