import type { ReactNode, RefObject } from 'react';
import { LONGEST_NAME, nameKey } from '../../../core/names';
import { hasUnwrittenWork } from '../../../save/progress';
import type { Member } from '../../../save/roster';
import { Sheets, useSheet } from '../../../shell/Sheets';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { useWords } from '../../../ui/preferences';
import { Alert, Field, Question } from '../Field';
import { RemoveButton, type Undoable, useUndo } from '../undo';
import type { Attendance } from './useAttendance';
import { PUPIL_WORDS } from './words';

interface Props {
  readonly attendance: Attendance;
  readonly field: RefObject<HTMLInputElement | null>;
  /** The pupil has tried to go on without a name. */
  readonly isMissing: boolean;
}

/** Says who is working. Another name in the field is always another pupil: only Rename takes work to a new name. */
export function NamePanel({ attendance, field, isMissing }: Props): ReactNode {
  const words = useWords(PUPIL_WORDS);
  const { roster, name, number, isNamed, isEnrolled, choose, enrol } = attendance;
  const [undoNote, offerUndo] = useUndo();
  const [renamed, setRenamed] = useSheet<`${number}`>();
  const close = (): void => setRenamed(null);
  const { members } = roster;
  const oldName = roster.numbered(Number(renamed))?.name ?? '';

  /** Offers to go back to the pupil who is being left. */
  const leftAs = (text: string): Undoable => ({ text, undo: () => choose(number ?? name) });

  function type(text: string): void {
    if (isEnrolled) offerUndo(leftAs(words.typedOver(name)));
    choose(text);
  }

  function nextPupil(): void {
    offerUndo(leftAs(words[hasUnwrittenWork() ? 'notKept' : 'kept'](name)));
    choose('');
    field.current?.focus();
  }

  function carryOn(member: Member): void {
    offerUndo(null);
    // Work that an earlier version took without a name goes to nobody until it is given one on purpose.
    if (member.name === '') setRenamed(`${member.number}`);
    else choose(member.number);
  }

  function rename(typed: string): string | undefined {
    const [pupil, next] = [Number(renamed), typed.trim()];
    if (nameKey(next) === '') return words.nameMissing;
    if ((roster.named(next)?.number ?? pupil) !== pupil) return words.nameTaken;
    roster.rename(pupil, next);
    choose(pupil);
    close();
    offerUndo({ text: words.renamed(oldName || words.nameless, next), undo: () => roster.rename(pupil, oldName) });
  }

  return (
    <div className="stack name-panel">
      <div className="row field-row">
        <Field
          label={words.name}
          ref={field}
          enterKeyHint="done"
          placeholder={words.nameFirst}
          aria-invalid={isMissing}
          maxLength={LONGEST_NAME}
          value={name}
          onText={type}
          onKeyDown={({ key, nativeEvent }) => key === 'Enter' && !nativeEvent.isComposing && isNamed && enrol()}
        />
        {isNamed && (
          <div className="row">
            <Button label={words.rename} opens="rename" onClick={() => setRenamed(`${enrol().number}`)} />
            <Button label={words.nextPupil} onClick={nextPupil} />
          </div>
        )}
      </div>
      <Alert text={isMissing && words.nameMissing} />
      {undoNote}
      {!isNamed && members.length > 0 && (
        <ul className="row roster" aria-label={words.carryOn}>
          <li className="soft">{words.carryOn}</li>
          {members.map((member) => {
            const label = member.name || words.nameless;
            const remove = (): void =>
              offerUndo({ text: words.removed(label), undo: roster.remove(member), isDeletion: true });
            return (
              <li key={member.number}>
                <Button label={label} tone="quiet" onClick={() => carryOn(member)} />
                <RemoveButton label={words.remove(label)} onClick={remove} />
              </li>
            );
          })}
        </ul>
      )}
      <Sheets open={renamed} onClose={close}>
        <Dialog title={words.rename} onClose={close}>
          <p>{words.renameHelp}</p>
          <Question
            label={words.newName}
            maxLength={LONGEST_NAME}
            initial={oldName}
            button={words.save}
            onAnswer={rename}
          />
        </Dialog>
      </Sheets>
    </div>
  );
}
