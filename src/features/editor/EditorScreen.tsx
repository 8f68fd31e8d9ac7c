import { type KeyboardEvent, type ReactNode, use, useEffect, useMemo, useState } from 'react';
import { links } from '../../address/links';
import type { Puzzle } from '../../core/puzzle';
import { FAMILY_WORDS, familyOf, puzzleOf } from '../../families';
import { FAMILY_UI, familiesWith } from '../../families/ui';
import { progress } from '../../save/progress';
import BrokenLink from '../../shell/BrokenLink';
import { Title } from '../../shell/Title';
import { useSolver } from '../../shell/useSolver';
import { Waiting } from '../../shell/Waiting';
import { SHELL_WORDS } from '../../shell/words';
import { Button } from '../../ui/Button';
import type { Draft, FamilyEditor } from '../../ui/board/view';
import { dropDraft } from '../../ui/editing/useFields';
import { usePreferences, useWords } from '../../ui/preferences';
import type { Solver } from '../../worker/client';
import { Verdict } from './Verdict';
import { EDITOR_WORDS } from './words';

interface Props {
  readonly family: string;
  readonly puzzle: Puzzle | null;
}

export default function EditorScreen({ family, puzzle }: Props): ReactNode {
  const { editor } = FAMILY_UI[family];
  if (!editor) return <BrokenLink id="" fault={['unknownPage', links.create(family)]} />;
  return <EditorPage family={family} puzzle={puzzle} Editor={use(editor()).Editor} />;
}

function EditorPage({ family, puzzle: initial, Editor }: Props & FamilyEditor): ReactNode {
  const words = useWords(EDITOR_WORDS);
  const { language } = usePreferences();
  const [given, setGiven] = useState(initial);
  const [draft, setDraft] = useState<Draft | null>(null);
  const id = draft?.isComplete ? draft.id : null;
  const isPlayable = useMemo(() => {
    const puzzle = id && puzzleOf(id);
    return puzzle ? !puzzle.isGoal(puzzle.start) : false;
  }, [id]);

  // An answer for a draft that has since changed is dropped with its question.
  const [hardestFor, setHardestFor] = useState<Draft | null>(null);
  const isAsked = draft !== null && hardestFor === draft;
  const hardest = useSolver(
    useMemo(() => (isAsked ? (solver: Solver) => solver.hardestGoal(draft.id) : null), [isAsked, draft]),
  );
  useEffect(() => {
    if (hardest.reply?.ok) setGiven(puzzleOf(hardest.reply.value));
  }, [hardest.reply]);

  function play(): void {
    if (!id || !isPlayable) return;
    progress.set('own', id, { at: Date.now() });
    dropDraft(initial?.id ?? family);
    dropDraft(id);
    // Back from the game then finds the editor filled in.
    history.replaceState(null, '', links.edit(id));
    location.hash = links.play(id);
  }

  /** An Enter that only confirms a Japanese or Chinese conversion is left to the keyboard. Safari marks it by code 229 alone. */
  function playOnEnter({ key, keyCode, target, nativeEvent }: KeyboardEvent): void {
    const isInField = target instanceof HTMLInputElement && target.type === 'text';
    if (key === 'Enter' && isInField && !nativeEvent.isComposing && keyCode !== 229) play();
  }

  return (
    <main onKeyDown={playOnEnter} className="editor" data-draft-id={id ?? undefined}>
      <div className="editor-head row">
        <Title text={useWords(SHELL_WORDS).create} />
        <nav className="row" aria-label={words.family}>
          {familiesWith('editor').map((option) => (
            <a
              key={option.name}
              className="button"
              href={links.create(option.name)}
              aria-current={option.name === family}
            >
              {FAMILY_WORDS[option.name].title[language]}
            </a>
          ))}
        </nav>
      </div>
      <Editor given={given} onDraft={setDraft}>
        {familyOf({ family }).withGoal && (
          <div className="row">
            <Button label={words.hardest} disabled={!draft} onClick={() => setHardestFor(draft)} />
          </div>
        )}
        {isAsked && !hardest.reply && <Waiting {...hardest} />}
        {hardest.reply?.ok === false && <p role="status">{words.tooManyForHardest(hardest.reply.fault)}</p>}
        <div className="verdict-bar">
          <div className="verdict-box">{id && <Verdict key={id} id={id} remedies={draft?.remedies} />}</div>
          <Button label={words.play} icon="play" tone="primary" disabled={!isPlayable} onClick={play} />
        </div>
      </Editor>
    </main>
  );
}
