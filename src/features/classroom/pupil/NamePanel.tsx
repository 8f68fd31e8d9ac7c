import type { ReactNode, RefObject } from 'react';
import { nameKey } from '../../../core/names';
import { Sheets, useSheet } from '../../../shell/Sheets';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { useWords } from '../../../ui/preferences';
import { Alert, Field, Question } from '../Field';
import { LONGEST_NAME } from '../model/handIn';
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
  const others = [...roster.names.entries()].filter(([, known]) => known !== null);

  /** Offers to go back to the pupil who is being left. */
  const leftAs = (text: string): Undoable => ({ text, undo: () => choose(number ?? name) });

  function type(text: string): void {
    if (isEnrolled) offerUndo(leftAs(words.typedOver(name)));
    choose(text);
  }

  function nextPupil(): void {
    offerUndo(leftAs(words.kept(name)));
    choose('');
    field.current?.focus();
  }

  function carryOn(pupil: number): void {
    offerUndo(null);
    // Work that an earlier version took without a name goes to nobody until it is given one on purpose.
    if (roster.names[pupil] === '') setRenamed(`${pupil}`);
    else choose(pupil);
  }

  function rename(typed: string): string | undefined {
    const [pupil, next] = [Number(renamed), typed.trim()];
    if (nameKey(next) === '') return words.nameMissing;
    if ((roster.numberOf(next) ?? pupil) !== pupil) return words.nameTaken;
    const before = roster.names[pupil];
    roster.rename(pupil, next);
    choose(pupil);
    close();
    offerUndo({ text: words.renamed(before || words.nameless, next), undo: () => roster.rename(pupil, before) });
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
            <Button label={words.rename} opens="rename" onClick={() => setRenamed(`${enrol()}`)} />
            <Button label={words.nextPupil} onClick={nextPupil} />
          </div>
        )}
      </div>
      <Alert text={isMissing && words.nameMissing} />
      {undoNote}
      {!isNamed && others.length > 0 && (
        <ul className="row roster" aria-label={words.carryOn}>
          <li className="soft">{words.carryOn}</li>
          {others.map(([pupil, known]) => {
            const label = known || words.nameless;
            const remove = (): void => offerUndo({ text: words.removed(label), undo: roster.remove(pupil) });
            return (
              <li key={pupil}>
                <Button label={label} tone="quiet" onClick={() => carryOn(pupil)} />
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
            initial={roster.names[Number(renamed)] ?? ''}
            button={words.save}
            onAnswer={rename}
          />
        </Dialog>
      </Sheets>
    </div>
  );
}
