import { type FormEvent, type ReactNode, type RefObject, useState } from 'react';
import { nameKey } from '../../../core/names';
import type { Roster } from '../../../save/roster';
import { Sheets, useSheet } from '../../../shell/Sheets';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { useWords } from '../../../ui/preferences';
import { Field } from '../Field';
import { LONGEST_NAME } from '../model/handIn';
import { type Undoable, useUndo } from '../useUndo';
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
  const others = [...roster.names.entries()].filter(([, known]) => known !== null);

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

  function rename(pupil: number, next: string): void {
    const before = roster.names[pupil];
    roster.rename(pupil, next);
    choose(pupil);
    setRenamed(null);
    offerUndo({ text: words.renamed(before || words.nameless, next), undo: () => roster.rename(pupil, before) });
  }

  return (
    <div className="stack name-panel">
      <div className="name-row">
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
      {isMissing && (
        <p role="alert" className="fault">
          {words.nameMissing}
        </p>
      )}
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
                <Button label={words.remove(label)} icon="close" iconOnly tone="quiet" guarded onClick={remove} />
              </li>
            );
          })}
        </ul>
      )}
      <Sheets open={renamed} onClose={() => setRenamed(null)}>
        <RenameDialog roster={roster} pupil={Number(renamed)} onRename={rename} onClose={() => setRenamed(null)} />
      </Sheets>
    </div>
  );
}

interface RenameProps {
  readonly roster: Roster;
  readonly pupil: number;
  readonly onRename: (pupil: number, name: string) => void;
  readonly onClose: () => void;
}

function RenameDialog({ roster, pupil, onRename, onClose }: RenameProps): ReactNode {
  const words = useWords(PUPIL_WORDS);
  const [typed, setTyped] = useState(roster.names[pupil] ?? '');
  const [fault, setFault] = useState<'nameMissing' | 'nameTaken' | null>(null);

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (nameKey(typed) === '') setFault('nameMissing');
    else if ((roster.numberOf(typed) ?? pupil) !== pupil) setFault('nameTaken');
    else onRename(pupil, typed.trim());
  }

  return (
    <Dialog title={words.rename} onClose={onClose}>
      <p>{words.renameHelp}</p>
      <form className="name-row" onSubmit={submit}>
        <Field label={words.newName} maxLength={LONGEST_NAME} value={typed} onText={setTyped} />
        <button type="submit" className="button primary">
          {words.save}
        </button>
      </form>
      {fault && (
        <p role="alert" className="fault">
          {words[fault]}
        </p>
      )}
    </Dialog>
  );
}
