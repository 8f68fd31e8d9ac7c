import { type ReactNode, use, useEffect, useMemo, useState } from 'react';
import { links } from '../../address/links';
import { FAMILIES, type Family } from '../../core/family';
import type { Puzzle } from '../../core/puzzle';
import { puzzleOf } from '../../families';
import { familyName } from '../../families/narrators';
import { VIEWS } from '../../families/views';
import { progress } from '../../save/progress';
import { Title } from '../../shell/Title';
import { useSolver } from '../../shell/useSolver';
import { Waiting } from '../../shell/Waiting';
import { SHELL_WORDS } from '../../shell/words';
import { Button } from '../../ui/Button';
import type { Draft } from '../../ui/board/view';
import { dropDraft } from '../../ui/editing/useFields';
import { usePreferences, useWords } from '../../ui/preferences';
import type { Solver } from '../../worker/client';
import { Verdict } from './Verdict';
import { EDITOR_WORDS } from './words';

interface Props {
  readonly family: Family;
  readonly initial: Puzzle | null;
}

export default function EditorScreen({ family, initial }: Props): ReactNode {
  const words = useWords(EDITOR_WORDS);
  const { language } = usePreferences();
  const { Editor } = use(VIEWS[family].editor());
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
    if (!id) return;
    progress.set('own', id, { at: Date.now() });
    dropDraft(initial?.id ?? family);
    dropDraft(id);
    // Back from the game then finds the editor filled in.
    history.replaceState(null, '', links.edit(id));
    location.hash = links.play(id);
  }

  return (
    <main className="editor" data-draft-id={id ?? undefined}>
      <div className="editor-head row">
        <Title text={useWords(SHELL_WORDS).create} />
        <nav className="row" aria-label={words.family}>
          {FAMILIES.map((option) => (
            <a key={option} className="button" href={links.create(option)} aria-current={option === family}>
              {familyName(option, language)}
            </a>
          ))}
        </nav>
      </div>
      <Editor given={given} onDraft={setDraft}>
        <div className="verdict-box">{id && <Verdict key={id} id={id} />}</div>
        {isAsked && !hardest.reply && <Waiting {...hardest} />}
        {hardest.reply?.ok === false && <p role="status">{words.tooManyForHardest(hardest.reply.fault)}</p>}
        <div className="row">
          <Button label={words.play} icon="play" tone="primary" disabled={!isPlayable} onClick={play} />
          <Button label={words.hardest} disabled={!draft} onClick={() => setHardestFor(draft)} />
        </div>
      </Editor>
    </main>
  );
}
