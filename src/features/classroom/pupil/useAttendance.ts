// Who is working on a set belongs to the tab. Another tab, or a new one, asks for a name of its own.
import { useMemo, useState } from 'react';
import { nameKey } from '../../../core/names';
import { progress, useSaved } from '../../../save/progress';
import { Roster } from '../../../save/roster';
import { recall, remember } from '../../../ui/visit';

/** A pupil's number in the roster, or a name that has been typed and not yet used. */
type Choice = number | string;

export interface Attendance {
  readonly roster: Roster;
  /** What stands in the Name field. */
  readonly name: string;
  readonly isNamed: boolean;
  /** The pupil of that name; null for a name that is blank or new. */
  readonly number: number | null;
  /** The tab is tied to that pupil, and no longer to a name that was merely typed. */
  readonly isEnrolled: boolean;
  choose(choice: Choice): void;
  /** Ties the tab to the pupil whose name is typed, who is added to the roster if they are new. */
  enrol(): number;
}

export function useAttendance(setKey: string): Attendance {
  const roster = useMemo(() => new Roster(progress, setKey), [setKey]);
  const entry = useSaved(() => roster.entry, roster.lists);
  // Version 2 kept one name for all tabs. The set opens under that name until the roster is next written.
  const [choice, setChoice] = useState(() => recall<Choice>(setKey, 'pupil') ?? entry.name ?? '');
  const name = typeof choice === 'string' ? choice : (roster.names[choice] ?? '');
  const isNamed = nameKey(name) !== '';
  const isEnrolled = isNamed && typeof choice === 'number';
  const number = isEnrolled ? choice : isNamed ? roster.numberOf(name) : null;

  function choose(next: Choice): void {
    remember(setKey, next, 'pupil');
    setChoice(next);
  }

  function enrol(): number {
    const enrolled = isEnrolled ? choice : roster.enrol(name);
    choose(enrolled);
    return enrolled;
  }

  return { roster, name, isNamed, number, isEnrolled, choose, enrol };
}
