import type { ReactNode } from 'react';
import { familyOf, puzzleOf, wordFault } from '../../families';
import { describeAnswer } from '../../i18n/verdict';
import { Waiting } from '../../shell/Waiting';
import { SHELL_WORDS } from '../../shell/words';
import { Button } from '../../ui/Button';
import type { Draft, FamilyEditor, FieldsProps } from '../../ui/familyEditor';
import { usePreferences, useWords } from '../../ui/preferences';
import { MOST_UNASKED, useAnswer, useHardest, useRemedy } from './useVerdict';
import { EDITOR_WORDS } from './words';

interface Props extends FieldsProps {
  readonly family: string;
  readonly editor: FamilyEditor;
  readonly draft: Draft;
  readonly faultId: string;
  /** Null where there is nothing to play. */
  readonly onPlay: (() => void) | null;
}

/** What is wrong with the draft, or what the solver makes of it; and what to do next. */
export function Verdict({ family, editor, fields, change, draft, faultId, onPlay }: Props): ReactNode {
  const words = useWords(EDITOR_WORDS);
  const { cancel } = useWords(SHELL_WORDS);
  const { language } = usePreferences();
  const { drawing, problem } = draft;
  const puzzle = drawing?.puzzle ?? null;
  const [asked, insists, insist] = useAnswer(onPlay && puzzle ? puzzle.id : null);
  const answer = asked.reply;
  const remedy = useRemedy(editor, fields, drawing && answer?.kind === 'impossible' ? drawing.remedies : null);
  const [hardest, findHardest] = useHardest(draft, (id) => change(editor.fieldsOf(puzzleOf(id), language, fields)));

  const hasOtherGoals =
    puzzle !== null &&
    (!problem || problem.field === 'goal') &&
    familyOf(puzzle).withGoal !== undefined &&
    puzzle.moves(puzzle.start).length > 0;
  const needsMending = !onPlay || (answer?.kind === 'impossible' && remedy !== undefined);
  const waiting = hardest && !hardest.reply ? hardest : (asked.searched > 0 || asked.retry) && asked;

  function status(): string | undefined {
    if (hardest?.reply?.ok === false) return words.tooManyForHardest(hardest.reply.fault);
    if (problem || !drawing) return undefined;
    if (!onPlay) return words.alreadySolved;
    if (answer === null) return words.large(MOST_UNASKED);
    const advice = remedy?.advice ?? (remedy === null && hasOtherGoals ? words.otherGoal : undefined);
    return answer && describeAnswer(answer, drawing.narrator, language, advice);
  }

  function offers(): { readonly label: string; readonly onClick: () => void }[] {
    const changes = draft.answers ?? (remedy && [remedy]);
    if (changes) return changes.map((offer) => ({ label: offer.label, onClick: () => change(offer.change ?? {}) }));
    if (answer === null || (insists && !answer))
      return [{ label: insists ? cancel : words.solve, onClick: () => insist(!insists) }];
    return hasOtherGoals ? [{ label: words.hardest, onClick: findHardest }] : [];
  }

  const isSolvable = answer?.kind === 'solvable' && !hardest;
  return (
    <div className="editor-verdict">
      <div>
        {problem && (
          <p id={faultId} role="alert" className={Reflect.get(fields, problem.field) ? 'fault' : undefined}>
            {wordFault(family, problem.fault, language)}
          </p>
        )}
        <p role="status" className={isSolvable ? 'solvable' : undefined}>
          {status()}
        </p>
        {waiting ? (
          <Waiting {...waiting} />
        ) : (
          (isSolvable || problem?.field === 'goal') && <p className="soft">{drawing?.prompt}</p>
        )}
      </div>
      <div className="verdict-buttons">
        {[...offers().entries()].map(([place, offer]) => (
          <Button key={place} {...offer} tone={needsMending ? 'primary' : undefined} guarded />
        ))}
        <Button
          label={words.play}
          icon="play"
          tone={needsMending ? undefined : 'primary'}
          disabled={!onPlay}
          onClick={() => onPlay?.()}
        />
      </div>
    </div>
  );
}
